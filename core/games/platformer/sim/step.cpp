#include "core/games/platformer/sim/step.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {

namespace {

/// One axis of the player's movement, among the platforms as they are at `ticks`.
class Pass
{
public:
    Pass(const World &world, State &state, Axis axis, PlatformTicks ticks)
        : m_world(world), m_state(state), m_feet(state.player.feet), m_axis(axis), m_ticks(ticks)
    {
    }

    /// Returns whether the player went exactly that far.
    bool run(Length wanted)
    {
        const Length before = m_feet.on(m_axis);
        move(platformPush());
        move(wanted - (m_feet.on(m_axis) - before));
        return m_feet.on(m_axis) - before == wanted;
    }

private:
    /// How far the player is shoved by the platforms that have just moved in.
    Length platformPush() const
    {
        Length push = 0;
        if (m_world.platforms().all().empty())
            return push;

        const Box body = m_world.bodyAt(m_feet);
        const Tick tick = m_ticks.on(m_axis);
        m_world.forEachPiece(body, m_ticks, [&](const Piece &piece) {
            if (!piece.platform)
                return;
            const Length speed =
                (m_world.offsetOf(*piece.platform, tick) - m_world.offsetOf(*piece.platform, tick - 1)).on(m_axis);
            const bool lifts =
                piece.tile->traits.solidity == Solidity::FromAbove && m_axis == Axis::Vertical && speed > 0;
            const Length depth = -piece.box.gapTo(body, m_axis, speed);
            if ((piece.tile->isWall() || lifts) && depth <= std::abs(speed) && depth > std::abs(push))
                push = speed > 0 ? depth : -depth;
        });
        return push;
    }

    void move(Length distance)
    {
        if (distance == 0)
            return;
        const Box body = m_world.bodyAt(m_feet);
        Obstacles obstacles;
        m_world.forEachPiece(body.swept(Point::along(m_axis, distance)), m_ticks, [&](const Piece &piece) {
            obstacles.append({piece.box, m_world.solidityOf(m_state, piece)});
        });
        const Point moved = Point::along(m_axis, advance(body, m_axis, distance, obstacles));
        m_feet = m_feet + moved;
        if (m_world.hasUnknownTiles())
            m_world.forEachPiece(body.swept(moved), m_ticks, [&](const Piece &piece) {
                m_state.hasMetUnknownTile |= piece.tile->is(behaviours::unknown());
            });
    }

    const World &m_world;
    State &m_state;
    Point &m_feet;
    Axis m_axis;
    PlatformTicks m_ticks;
};

void standOnTiles(TickContext &context)
{
    const Box body = context.world.bodyOf(context.state);
    context.world.forEachPiece({body.left, body.bottom - 1, body.right, body.bottom},
                               PlatformTicks::at(context.state.tick), [&](const Piece &piece) {
                                   if (context.world.solidityOf(context.state, piece) != Solidity::None)
                                       piece.tile->behaviour->stand(context, piece);
                               });
}

void movePlayer(TickContext &context, Input input)
{
    const World &world = context.world;
    State &state = context.state;
    Player &player = state.player;
    const Steering steering = Steering::of(input, player.held);
    const Support support = supportOf(world, state);

    if (support.isOnGround && world.hasLiveTiles())
        standOnTiles(context);

    const auto [motion, jumps] = accelerate(world.physics(), player.motion, support, steering);
    if (jumps)
        context.events.append(events::jump);
    const bool isFree = Pass(world, state, Axis::Vertical, {state.tick, state.tick + 1}).run(motion.rise);
    player.motion = isFree ? motion : motion.stopped();

    if (steering.run != 0)
        player.facesLeft = steering.run < 0;
    Pass(world, state, Axis::Horizontal, PlatformTicks::at(state.tick + 1))
        .run(horizontalSpeed(world.physics(), support, steering.run));

    // Endless jumps could otherwise go on until the numbers overflow.
    constexpr Length furthest = px(5'000'000);
    player.feet = {std::clamp(player.feet.x, -furthest, furthest), std::min(player.feet.y, furthest)};
}

void updateTiles(TickContext &context)
{
    const World &world = context.world;
    const State &state = context.state;
    QVarLengthArray<Cell, 16> cells;
    for (const TileState &tile : state.tiles.all()) {
        if (tile.timer > 0 || tile.offset != Point())
            cells.append(tile.cell);
    }
    world.monsters().forEachNear(world.bodyOf(state), [&](const Monster &monster) {
        if (world.terrain().at(monster.cell).traits.isLive && !state.flags.testBit(monster.flag)
            && state.tiles[monster.cell].offset == Point())
            cells.append(monster.cell);
    });
    for (const Cell cell : cells)
        world.terrain().at(cell).behaviour->update(context, cell);
}

/// Returns the monster that has taken the last of the player's health, if one has.
std::optional<Box> meetMonsters(TickContext &context)
{
    constexpr Tick safeAfterHurt = ticksPerSecond;
    Player &player = context.state.player;
    if (player.safeTicks > 0) {
        --player.safeTicks;
        return std::nullopt;
    }
    std::optional<Box> met;
    context.world.forEachMonster(context.state, context.world.bodyOf(context.state),
                                 [&](const Piece &monster) { met = monster.box; });
    if (!met || --player.health == 0)
        return met;
    player.safeTicks = safeAfterHurt;
    context.events.append(events::hurt);
    return std::nullopt;
}

/// Danger comes first: on the tick that the player loses, nothing else counts.
void countContacts(TickContext &context)
{
    const World &world = context.world;
    State &state = context.state;
    const Box body = world.bodyOf(state);
    std::optional<Box> danger = body.bottom < abyss ? body : meetMonsters(context);
    QVarLengthArray<Piece, 6> touched;
    world.forEachPiece(body, PlatformTicks::at(state.tick), [&](const Piece &piece) {
        if (piece.tile->traits.isDeadly || world.solidityOf(state, piece) == Solidity::Always)
            danger = piece.box;
        state.hasMetUnknownTile |= world.hasUnknownTiles() && piece.tile->is(behaviours::unknown());
        touched.append(piece);
    });
    if (danger) {
        state.outcome = Outcome::Lost;
        state.culprit = danger->centre();
        context.events.append(events::lose);
        return;
    }

    for (const Piece &piece : touched)
        piece.tile->behaviour->touch(context, piece);
    if (world.hasExits() ? context.isAtExit && world.exitsWork(state) : state.coinsLeft == 0 && world.coinCount() > 0)
        state.outcome = Outcome::Won;
}

} // namespace

Events step(const World &world, State &state, Input input)
{
    Events events;
    TickContext context{world, state, events, world.bodyOf(state)};
    movePlayer(context, input);
    ++state.tick;
    if (world.hasLiveTiles())
        updateTiles(context);
    if (world.hasWeapons())
        useWeapons(context, input);
    state.player.held = input;
    countContacts(context);
    return events;
}

Support supportOf(const World &world, const State &state)
{
    const Box body = world.bodyOf(state);
    Obstacles obstacles;
    world.forEachPiece(body.swept({0, -1}), PlatformTicks::at(state.tick), [&](const Piece &piece) {
        const TerrainTile &tile = *piece.tile;
        const Point velocity = piece.platform
            ? world.offsetOf(*piece.platform, state.tick + 1) - world.offsetOf(*piece.platform, state.tick)
            : Point();
        obstacles.append({piece.box, world.solidityOf(state, piece), tile.traits.isClimbable,
                          tile.behaviour->launchSpeed(*tile.type), velocity});
    });
    return supportOf(body, state.player.motion, obstacles);
}

} // namespace tw::platformer
