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

    /// Returns whether the player went exactly that far. Sideways, the player follows a slope down by up to `descent`.
    bool run(Length wanted, Length descent = 0)
    {
        const Length before = m_feet.on(m_axis);
        moveStraight(platformPush());
        const Length left = wanted - (m_feet.on(m_axis) - before);
        if (m_axis == Axis::Horizontal && m_world.hasSlopes())
            moveOverSlopes(left, descent);
        else
            moveStraight(left);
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
            if (!piece.platform || !piece.touches(body))
                return;
            const Length speed =
                (m_world.offsetOf(*piece.platform, tick) - m_world.offsetOf(*piece.platform, tick - 1)).on(m_axis);
            const bool lifts =
                piece.tile->traits.solidity == Solidity::FromAbove && m_axis == Axis::Vertical && speed > 0;
            const Length depth = -piece.contact().gap(body, piece.box, headingOf(m_axis, speed > 0 ? -1 : 1));
            if ((piece.tile->isWall() || lifts) && depth <= std::abs(speed) && depth > std::abs(push))
                push = speed > 0 ? depth : -depth;
        });
        return push;
    }

    Obstacles obstaclesIn(const Box &area) const
    {
        Obstacles obstacles;
        m_world.forEachPiece(area, m_ticks,
                             [&](const Piece &piece) { obstacles.append(m_world.obstacleOf(m_state, piece)); });
        return obstacles;
    }

    void moveStraight(Length distance)
    {
        if (distance == 0)
            return;
        const Box body = m_world.bodyAt(m_feet);
        const Obstacles obstacles = obstaclesIn(body.swept(Point::along(m_axis, distance)));
        moveBy(Point::along(m_axis, advance(body, m_axis, distance, obstacles)));
    }

    void moveOverSlopes(Length distance, Length descent)
    {
        if (distance == 0 && descent == 0)
            return;
        const Box body = m_world.bodyAt(m_feet);
        const Box area = body.swept({distance, std::abs(distance)}).swept({0, -descent - 1});
        moveBy(runOver(body, {distance, m_state.player.motion.rise, descent}, obstaclesIn(area)));
    }

    void moveBy(Point moved)
    {
        const Box body = m_world.bodyAt(m_feet);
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
    const World &world = context.world;
    const Box body = world.bodyOf(context.state);
    world.forEachPiece(body.swept({0, -1}), PlatformTicks::at(context.state.tick), [&](const Piece &piece) {
        if (world.obstacleOf(context.state, piece).isUnderfoot(body))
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

    const auto [motion, jumps, climbs] = accelerate(world.physics(), player.motion, support, steering);
    if (jumps)
        context.events.append(events::jump);
    const bool isFree = Pass(world, state, Axis::Vertical, {state.tick, state.tick + 1}).run(motion.rise);
    player.motion = isFree ? motion : motion.stopped();

    player.isBouncing &= motion.rise > 0;
    context.isFalling = motion.rise < 0 && !support.isOnGround && !climbs;

    if (steering.run != 0)
        player.facesLeft = steering.run < 0;
    const Length speed = horizontalSpeed(world.physics(), support, steering.run);
    Length descent = 0;
    if (world.hasSlopes() && motion.rise < 0 && !isFree) {
        // Ground that has only just been landed on does not carry the player yet, but may move away.
        const Support ground = support.isOnGround ? support : supportOf(world, state);
        descent = std::abs(speed - ground.velocity.x);
    }
    Pass(world, state, Axis::Horizontal, PlatformTicks::at(state.tick + 1)).run(speed, descent);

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

/// Stomps those that the player has fallen on. Returns one that hurts the player, if any does.
std::optional<Box> stompMonsters(TickContext &context)
{
    const World &world = context.world;
    Player &player = context.state.player;
    const Box body = world.bodyOf(context.state);
    std::optional<Box> hurting;
    world.forEachMonster(context.state, body, [&](const Piece &monster) {
        if (!monster.touches(body))
            return;
        const Length middle = monster.box.centre().y;
        const bool mayStomp = world.mayStomp(monster.cell);
        if (mayStomp && context.isFalling && context.bodyBefore.bottom >= middle) {
            monster.tile->behaviour->hit(context, monster);
            player.motion = Motion::bouncing(world.physics());
            player.isBouncing = true;
        } else if (!mayStomp || !player.isBouncing || body.bottom < monster.box.bottom) {
            hurting = monster.box;
        }
    });
    return hurting;
}

/// Returns the monster that has taken the last of the player's health, if one has.
std::optional<Box> meetMonsters(TickContext &context)
{
    constexpr Tick safeAfterHurt = ticksPerSecond;
    Player &player = context.state.player;
    const std::optional<Box> met = stompMonsters(context);
    if (player.safeTicks > 0) {
        --player.safeTicks;
        return std::nullopt;
    }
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
        state.hasMetUnknownTile |= world.hasUnknownTiles() && piece.tile->is(behaviours::unknown());
        if (!piece.touches(body))
            return;
        if (piece.tile->traits.isDeadly || world.solidityOf(state, piece) == Solidity::Always)
            danger = piece.box;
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
        obstacles.append({piece.box, &piece.contact(), world.solidityOf(state, piece), tile.hasSlope,
                          tile.traits.isClimbable, tile.behaviour->launchSpeed(*tile.type), velocity});
    });
    return supportOf(body, state.player.motion, obstacles);
}

} // namespace tw::platformer
