#include "core/games/platformer/sim/step.h"

#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {
namespace {

/// The velocity of what the player stands on, or nothing if the player is in the air.
std::optional<Point> footing(const World &world, const State &state)
{
    if (state.rise > 0)
        return std::nullopt;
    const Box body = state.body();
    std::optional<Point> velocity;
    world.forEachPiece(
        {body.left, body.bottom - 1, body.right, body.bottom}, Moment::at(state.tick), [&](const Piece &piece) {
            if (!world.isSolid(state, piece))
                return;
            const Point own = piece.platform
                ? world.offsetOf(*piece.platform, state.tick + 1) - world.offsetOf(*piece.platform, state.tick)
                : Point();
            // Of several supports, the one that sinks least holds the player, and then one that moves.
            if (!velocity || own.y > velocity->y || (own.y == velocity->y && velocity->x == 0))
                velocity = own;
        });
    return velocity;
}

/// One axis of the player's movement, among the platforms as they are at `moment`.
class Pass
{
public:
    Pass(const World &world, State &state, Mover &mover, Axis axis, Moment moment)
        : m_world(world), m_state(state), m_mover(mover), m_axis(axis), m_moment(moment)
    {
    }

    /// Returns whether the player went exactly as far as the player wanted.
    bool run(Pixels wanted)
    {
        const Pixels before = m_state.feet.on(m_axis);
        if (const Pixels push = platformPush(); push != 0)
            move(push);
        move(std::clamp(wanted - (m_state.feet.on(m_axis) - before), -Mover::longestPass, Mover::longestPass));
        return m_state.feet.on(m_axis) - before == wanted;
    }

private:
    /// How far the platforms that have just moved into the player's shove the player.
    Pixels platformPush() const
    {
        const Box body = m_state.body();
        const Tick tick = m_moment.on(m_axis);
        Pixels push = 0;
        if (m_world.platforms().empty())
            return push;
        m_world.forEachPiece(body, m_moment, [&](const Piece &piece) {
            if (!piece.platform || !isWall(piece.kind))
                return;
            const Pixels speed =
                (m_world.offsetOf(*piece.platform, tick) - m_world.offsetOf(*piece.platform, tick - 1)).on(m_axis);
            const Pixels depth = -piece.box.gapTo(body, m_axis, speed);
            if (depth <= std::abs(speed) && depth > std::abs(push))
                push = speed > 0 ? depth : -depth;
        });
        return push;
    }

    void move(Pixels distance)
    {
        if (distance == 0)
            return;
        const Box body = m_state.body();
        Obstacles obstacles;
        m_world.forEachPiece(body.swept(Point::along(m_axis, distance)), m_moment, [&](const Piece &piece) {
            if (m_world.isSolid(m_state, piece) && !piece.box.overlaps(body))
                obstacles.append(piece.box);
        });
        const Point moved = Point::along(m_axis, m_mover.travel(body, m_axis, distance, obstacles));
        m_state.feet = m_state.feet + moved;
        if (m_world.terrain().has(Kind::Unknown))
            m_world.forEachStillPiece(body.swept(moved), [&](const Piece &piece) {
                m_state.hasMetUnknownTile |= piece.kind == Kind::Unknown;
            });
    }

    const World &m_world;
    State &m_state;
    Mover &m_mover;
    Axis m_axis;
    Moment m_moment;
};

void moveHero(const World &world, State &state, Input input, Mover &mover, Events &events)
{
    const Physics &physics = world.physics();
    const std::optional<Point> ground = footing(world, state);
    if (ground && (input.holds(Button::Jump) || input.holds(Button::Up))) {
        state.rise = physics.jump;
        events.append(Event::Jump);
    } else if (ground) {
        state.rise = std::min(0, ground->y);
    }
    state.rise = std::max(state.rise - physics.gravity, -fastestFall);
    if (!Pass(world, state, mover, Axis::Vertical, {state.tick, state.tick + 1}).run(state.rise))
        state.rise = 0;

    const int direction = int(input.holds(Button::Right)) - int(input.holds(Button::Left));
    if (direction != 0)
        state.facesLeft = direction < 0;
    Pass(world, state, mover, Axis::Horizontal, Moment::at(state.tick + 1))
        .run(direction * physics.run + ground.value_or(Point()).x);
}

/// Danger comes first: on the tick that the player loses, nothing else counts.
void countContacts(const World &world, State &state, Events &events)
{
    const Box body = state.body();
    std::optional<Box> danger = body.bottom < abyss ? std::optional(body) : std::nullopt;
    QVarLengthArray<Cell, 4> coins;
    bool atExit = false;
    world.forEachMonster(state, body, [&](const Piece &monster) { danger = monster.box; });
    world.forEachPiece(body, Moment::at(state.tick), [&](const Piece &piece) {
        if (piece.kind == Kind::Lava || world.isSolid(state, piece))
            danger = piece.box;
        else if (piece.kind == Kind::Coin && !world.isSet(state, Kind::Coin, piece.cell))
            coins.append(piece.cell);
        atExit |= piece.kind == Kind::Exit;
        state.hasMetUnknownTile |= piece.kind == Kind::Unknown;
    });
    if (danger) {
        state.outcome = Outcome::Lost;
        state.culprit = danger->centre();
        events.append(Event::Lose);
        return;
    }
    for (const Cell coin : coins) {
        state.flags.setBit(world.flagOf(Kind::Coin, coin));
        ++state.score;
        --state.coinsLeft;
        events.append(Event::Coin);
    }
    const bool hasAllCoins = state.coinsLeft == 0 && world.terrain().has(Kind::Coin);
    if (world.terrain().has(Kind::Exit) ? atExit : hasAllCoins)
        state.outcome = Outcome::Won;
}

} // namespace

Events step(const World &world, State &state, Input input, Mover &mover)
{
    Events events;
    moveHero(world, state, input, mover, events);
    ++state.tick;
    if (world.hasWeapons())
        useWeapons(world, state, input, events);
    state.held = input;
    countContacts(world, state, events);
    return events;
}

bool isGrounded(const World &world, const State &state)
{
    return footing(world, state).has_value();
}

} // namespace tw::platformer
