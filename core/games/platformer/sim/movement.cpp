#include "core/games/platformer/sim/movement.h"

namespace tw::platformer {

namespace {

/// No move is longer, whatever a spring and a platform add up to.
constexpr Length longestMove = px(100);

struct Sweep
{
    Length distance = 0; ///< never negative
    bool isStopped = false;
    bool meetsGentleEdge = false; ///< among those that stop it
    bool meetsSlope = false;      ///< and that edge is no mere cut corner
};

/// Whether a sweep sideways takes the gentle edge of a one-way tile for solid.
enum class Feet { Pass, Climb };

Sweep sweep(const Box &body, Axis axis, Length distance, const Obstacles &obstacles, Feet feet = Feet::Pass)
{
    const Heading heading = headingOf(axis, distance);
    const Box swept = body.swept(Point::along(axis, distance));
    Sweep result{std::min(std::abs(distance), longestMove)};
    for (const Obstacle &obstacle : obstacles) {
        if (obstacle.solidity == Solidity::None || !obstacle.box.overlaps(swept))
            continue;
        const Length gap = obstacle.contact->gap(body, obstacle.box, heading);
        if (gap < 0 || gap > result.distance || (gap == result.distance && !result.isStopped))
            continue;
        const bool isGentle = obstacle.contact->incline(body, obstacle.box, heading) == Incline::Gentle;
        if (obstacle.solidity != Solidity::Always && heading != Heading::Down && (!isGentle || feet != Feet::Climb))
            continue;
        if (gap < result.distance)
            result = {gap, true};
        result.meetsGentleEdge |= isGentle;
        result.meetsSlope |= isGentle && obstacle.hasSlope;
    }
    return result;
}

/// Up, across and down again. A rise of as much as the distance clears any edge of 45°.
Point climbOver(const Box &body, Length distance, const Obstacles &obstacles)
{
    Point moved{0, advance(body, Axis::Vertical, std::abs(distance), obstacles)};
    moved.x = advance(body + moved, Axis::Horizontal, distance, obstacles);
    moved.y += advance(body + moved, Axis::Vertical, -moved.y, obstacles);
    return moved;
}

bool holdsLadder(const Physics &physics, Motion motion, Steering steering)
{
    return physics.ladders == Physics::Ladders::Always
        || (!steering.letsGo && (motion.stance == Motion::Stance::Climbing || steering.climb != 0));
}

bool mayJumpInAir(const Physics &physics, Motion motion)
{
    return physics.jumps == Physics::unlimitedJumps || (physics.jumps > 1 && motion.jumpsUsed < physics.jumps);
}

} // namespace

bool Obstacle::isUnderfoot(const Box &body) const
{
    if (solidity == Solidity::None || !box.overlaps(body.swept({0, -1})))
        return false;
    // Feet that are in a wall rest on it too.
    const Length gap = contact->gap(body, box, Heading::Down);
    return gap == 0 || (solidity == Solidity::Always && box.bottom < body.bottom && contact->overlaps(body, box));
}

Steering Steering::of(Input input, Input previous)
{
    const Buttons jumps = input.buttons & (Button::Jump | Button::Up);
    return {.run = int(input.holds(Button::Right)) - int(input.holds(Button::Left)),
            .climb = int(input.holds(Button::Up)) - int(input.holds(Button::Down)),
            .holdsJump = jumps != Buttons(),
            .pressesJump = (jumps & ~previous.buttons) != Buttons(),
            .letsGo = input.holds(Button::Jump)};
}

Support supportOf(const Box &body, Motion motion, const Obstacles &obstacles)
{
    Support support;
    for (const Obstacle &obstacle : obstacles) {
        support.isOverLadder |= obstacle.isClimbable && obstacle.contact->overlaps(body, obstacle.box);
        if (motion.rise > 0 || !obstacle.isUnderfoot(body))
            continue;

        // Of several supports, the one that sinks least holds the player, and then one that moves.
        const Point held = support.velocity;
        const Point own = obstacle.velocity;
        if (!support.isOnGround || own.y > held.y || (own.y == held.y && held.x == 0)) {
            support.velocity = own;
            support.carriers = 0;
        }
        support.carriers += int(own == support.velocity);
        support.launchSpeed = std::max(support.launchSpeed, obstacle.launchSpeed);
        support.isOnGround = true;
    }
    return support;
}

Acceleration accelerate(const Physics &physics, Motion motion, const Support &support, Steering steering)
{
    using Stance = Motion::Stance;
    if (support.isOverLadder && holdsLadder(physics, motion, steering)) {
        const Stance stance = physics.ladders == Physics::Ladders::OnPress ? Stance::Climbing : Stance::Free;
        return {.motion = {steering.climb * physics.climb, support.isOnGround ? 0 : motion.jumpsUsed, 0, stance},
                .climbs = true};
    }

    const bool leavesLadder = support.isOverLadder && motion.stance == Stance::Climbing;
    const bool hasFooting = support.isOnGround || leavesLadder || motion.coyoteTicks > 0;
    if (support.isOnGround || leavesLadder)
        motion = {std::min(0, support.velocity.y), 0, physics.coyote};
    else
        motion.coyoteTicks = std::max(motion.coyoteTicks - 1, 0);

    const bool isLaunched = support.launchSpeed > 0;
    const bool mayJumpOnPress = support.isWithinReach || mayJumpInAir(physics, motion);
    const bool jumps = isLaunched || (hasFooting ? steering.holdsJump : steering.pressesJump && mayJumpOnPress);
    if (jumps && support.isWithinReach)
        motion.jumpsUsed = 0;
    if (jumps)
        motion = {isLaunched ? support.launchSpeed : physics.jump, motion.jumpsUsed + int(physics.jumps > 1), 0};
    const bool mayBeCut = physics.shortJump && (jumps ? !isLaunched : motion.stance == Stance::Jumping);
    if (mayBeCut && !steering.holdsJump)
        motion.rise = std::min(motion.rise, *physics.shortJump);
    motion.rise = std::max(motion.rise - physics.gravity, -fastestFall);
    motion.stance = mayBeCut && motion.rise > *physics.shortJump ? Stance::Jumping : Stance::Free;
    return {motion, jumps};
}

Length horizontalSpeed(const Physics &physics, const Support &support, int run)
{
    if (physics.carry == Physics::Carry::Always)
        return run * physics.run + support.velocity.x;
    return run != 0 ? run * physics.run : support.velocity.x * support.carriers;
}

Length advance(const Box &body, Axis axis, Length distance, const Obstacles &obstacles)
{
    const Length gone = sweep(body, axis, distance, obstacles).distance;
    return distance < 0 ? -gone : gone;
}

Point runOver(const Box &body, Stride stride, const Obstacles &obstacles)
{
    const Length distance = stride.distance;
    const Length descent = stride.descent;
    const Sweep level = sweep(body, Axis::Horizontal, distance, obstacles, Feet::Climb);
    Point moved{distance < 0 ? -level.distance : level.distance, 0};
    if (level.meetsSlope || (level.meetsGentleEdge && stride.rise < std::abs(distance)))
        moved = moved + climbOver(body + moved, distance - moved.x, obstacles);
    if (descent == 0)
        return moved;

    // Only a slope is followed down: the end of a floor is a drop, however small.
    const auto groundUnder = [&](const Box &box) { return sweep(box, Axis::Vertical, -descent - 1, obstacles); };
    const Sweep ground = groundUnder(body + moved);
    if (ground.isStopped && ground.distance > 0 && (ground.meetsSlope || groundUnder(body).meetsSlope))
        moved.y -= ground.distance;
    return moved;
}

} // namespace tw::platformer
