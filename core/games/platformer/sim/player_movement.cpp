#include "core/games/platformer/sim/player_movement.h"

#include "core/games/platformer/sim/arcade_engine.h"
#include "core/games/platformer/sim/behaviours.h"

namespace tw::platformer {

namespace {

void moveBy(const World &world, State &state, PlatformTicks ticks, Point moved)
{
    const Box body = world.bodyOf(state);
    state.player.feet = state.player.feet + moved;
    if (world.hasUnknownTiles())
        world.forEachPiece(body.swept(moved), ticks, [&](const Piece &piece) {
            state.hasMetUnknownTile |= piece.tile->is(behaviours::unknown());
        });
}

/// Where they are at `tick`, with the moves that the platforms make in the tick that is about to be played.
Obstacles obstaclesIn(const World &world, const State &state, const Box &area, Tick tick)
{
    Obstacles obstacles;
    world.forEachPiece(area, PlatformTicks::at(tick), [&](const Piece &piece) {
        const TerrainTile &tile = *piece.tile;
        const Point velocity = piece.platform
            ? world.offsetOf(*piece.platform, state.tick + 1) - world.offsetOf(*piece.platform, state.tick)
            : Point();
        obstacles.append({piece.box, &piece.contact(), world.solidityOf(state, piece), tile.hasSlope,
                          tile.traits.isClimbable, tile.behaviour->launchSpeed(*tile.type), velocity});
    });
    return obstacles;
}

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
        moveBy(m_world, m_state, m_ticks, Point::along(m_axis, advance(body, m_axis, distance, obstacles)));
    }

    void moveOverSlopes(Length distance, Length descent)
    {
        if (distance == 0 && descent == 0)
            return;
        const Box body = m_world.bodyAt(m_feet);
        const Box area = body.swept({distance, std::abs(distance)}).swept({0, -descent - 1});
        moveBy(m_world, m_state, m_ticks,
               runOver(body, {distance, m_state.player.motion.rise, descent}, obstaclesIn(area)));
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

void slide(const World &world, State &state, const Support &support, int run)
{
    const Motion motion = state.player.motion;
    const bool isFree = Pass(world, state, Axis::Vertical, {state.tick, state.tick + 1}).run(motion.rise);
    if (!isFree)
        state.player.motion = motion.stopped();

    const Length speed = horizontalSpeed(world.physics(), support, run);
    Length descent = 0;
    if (world.hasSlopes() && motion.rise < 0 && !isFree) {
        // Ground that has only just been landed on does not carry the player yet, but may move away.
        const Support ground = support.isOnGround ? support : supportOf(world, state);
        descent = std::abs(speed - ground.velocity.x);
    }
    Pass(world, state, Axis::Horizontal, PlatformTicks::at(state.tick + 1)).run(speed, descent);
}

/// Returns false if the player is crushed.
bool moveAsInArcade(const World &world, State &state, const Support &support, int run)
{
    const Physics &physics = world.physics();
    const bool isCarriedByEngine = physics.carry == Physics::Carry::Arcade;
    const Point velocity{isCarriedByEngine ? run * physics.run : horizontalSpeed(physics, support, run),
                         state.player.motion.rise};
    const bool movesTwice = physics.engine == Physics::Engine::ArcadeTwice;
    Point unchecked = movesTwice ? Point{velocity.x / 2, velocity.y / 2} : Point();

    // Only a player who is in a wall can be shoved far, and few are.
    const Box body = world.bodyOf(state);
    const Box area = body.swept(velocity).swept({0, std::abs(velocity.x)}).grown(physics.pixel);
    Obstacles obstacles = obstaclesIn(world, state, area, state.tick + 1);
    if (std::ranges::any_of(obstacles, [&](const Obstacle &each) { return each.contact->overlaps(body, each.box); }))
        obstacles = obstaclesIn(world, state, area.grown(ArcadeEngine::longestShove * physics.pixel), state.tick + 1);

    ArcadeEngine engine(body, obstacles, physics.pixel);
    if (!engine.shoveOut())
        return false;
    const auto [isStopped, drift, sinking] = engine.move(velocity - unchecked);
    if (run == 0 && isCarriedByEngine)
        unchecked.x = drift;
    if (isStopped) {
        // While the player stays on a lift, the support sees to its speed.
        const Box stopped = body + engine.moved() + Point{unchecked.x, 0};
        state.player.motion = state.player.motion.stopped();
        if (std::ranges::none_of(obstacles, [&](const Obstacle &each) { return each.isUnderfoot(stopped); }))
            state.player.motion.rise = movesTwice ? 2 * sinking : sinking;
        unchecked.y = movesTwice ? sinking : 0;
    }
    // Nothing would shove the player back out of a one-way tile.
    obstacles.removeIf([](const Obstacle &each) { return each.solidity != Solidity::FromAbove; });
    unchecked.y = advance(body + engine.moved(), Axis::Vertical, unchecked.y, obstacles);
    moveBy(world, state, PlatformTicks::at(state.tick + 1), engine.moved() + unchecked);
    return true;
}

/// A player in a wall stands on nothing there, but can jump from it.
Support arcadeSupportOf(const World &world, const State &state)
{
    const Box body = world.bodyOf(state);
    const Box lowered = body + Point{0, -ArcadeEngine::jumpReach * world.physics().pixel};
    Obstacles obstacles = obstaclesIn(world, state, body.united(lowered), state.tick);
    bool isWithinReach = false;
    bool isInWall = false;
    for (Obstacle &obstacle : obstacles) {
        if (obstacle.solidity != Solidity::Always)
            continue;
        isWithinReach |= obstacle.contact->overlaps(lowered, obstacle.box);
        // A player who is moved twice is a tick ahead of a lift that goes down.
        if (obstacle.velocity.y < 0 && obstacle.contact->overlaps(body, obstacle.box)) {
            const Length depth = -obstacle.contact->gap(body, obstacle.box, Heading::Down);
            obstacle.box = obstacle.box + Point{0, -std::min(depth, 1 - obstacle.velocity.y)};
        }
        if (obstacle.contact->overlaps(body, obstacle.box)) {
            isInWall = true;
            obstacle.solidity = Solidity::None;
        }
    }
    Support support = supportOf(body, state.player.motion, obstacles);
    support.isOnGround &= !isInWall || state.player.motion.rise == 0;
    support.isWithinReach = isWithinReach;
    return support;
}

} // namespace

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
    player.motion = motion;
    player.isBouncing &= motion.rise > 0;
    context.isFalling = motion.rise < 0 && !support.isOnGround && !climbs;
    if (steering.run != 0)
        player.facesLeft = steering.run < 0;

    if (world.physics().isArcade())
        context.isCrushed = !moveAsInArcade(world, state, support, steering.run);
    else
        slide(world, state, support, steering.run);

    // Endless jumps could otherwise go on until the numbers overflow.
    constexpr Length furthest = px(5'000'000);
    player.feet = {std::clamp(player.feet.x, -furthest, furthest), std::min(player.feet.y, furthest)};
}

Support supportOf(const World &world, const State &state)
{
    if (world.physics().isArcade())
        return arcadeSupportOf(world, state);
    const Box body = world.bodyOf(state);
    return supportOf(body, state.player.motion, obstaclesIn(world, state, body.swept({0, -1}), state.tick));
}

} // namespace tw::platformer
