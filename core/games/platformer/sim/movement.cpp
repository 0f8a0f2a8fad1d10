#include "core/games/platformer/sim/movement.h"

#include "core/games/platformer/sim/mover.h"

namespace tw::platformer {

namespace {

bool isUnderfoot(const Box &body, const Obstacle &obstacle)
{
    const bool holds = obstacle.solidity == Solidity::Always
        || (obstacle.solidity == Solidity::FromAbove && obstacle.box.top == body.bottom);
    return holds && obstacle.box.overlaps({body.left, body.bottom - 1, body.right, body.bottom});
}

bool mayJumpInAir(const Physics &physics, Motion motion)
{
    return physics.jumps == Physics::unlimitedJumps || (physics.jumps > 1 && motion.jumpsUsed < physics.jumps);
}

} // namespace

Steering Steering::of(Input input, Input previous)
{
    const Buttons jumps = input.buttons & (Button::Jump | Button::Up);
    return {.run = int(input.holds(Button::Right)) - int(input.holds(Button::Left)),
            .climb = int(input.holds(Button::Up)) - int(input.holds(Button::Down)),
            .holdsJump = jumps != Buttons(),
            .pressesJump = (jumps & ~previous.buttons) != Buttons()};
}

Support supportOf(const Box &body, Motion motion, const Obstacles &obstacles)
{
    Support support;
    for (const Obstacle &obstacle : obstacles) {
        support.isOnLadder |= obstacle.isClimbable && obstacle.box.overlaps(body);
        if (motion.rise > 0 || !isUnderfoot(body, obstacle))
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
    if (support.isOnLadder)
        return {{steering.climb * physics.climb, support.isOnGround ? 0 : motion.jumpsUsed, 0}};

    const bool hasFooting = support.isOnGround || motion.coyoteTicks > 0;
    if (support.isOnGround)
        motion = {std::min(0, support.velocity.y), 0, physics.coyote};
    else
        motion.coyoteTicks = std::max(motion.coyoteTicks - 1, 0);

    const bool isLaunched = support.launchSpeed > 0;
    const bool jumps =
        isLaunched || (hasFooting ? steering.holdsJump : steering.pressesJump && mayJumpInAir(physics, motion));
    if (jumps)
        motion = {isLaunched ? support.launchSpeed : physics.jump, motion.jumpsUsed + int(physics.jumps > 1), 0};
    motion.rise = std::max(motion.rise - physics.gravity, -fastestFall);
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
    distance = std::clamp(distance, -longestPass, longestPass);
    const Box swept = body.swept(Point::along(axis, distance));
    const bool isFalling = axis == Axis::Vertical && distance < 0;
    Length gap = longestPass;
    for (const Obstacle &obstacle : obstacles) {
        const bool blocks =
            obstacle.solidity == Solidity::Always || (obstacle.solidity == Solidity::FromAbove && isFalling);
        if (blocks && obstacle.box.overlaps(swept) && !obstacle.box.overlaps(body))
            gap = std::min(gap, body.gapTo(obstacle.box, axis, distance));
    }
    return distance < 0 ? -travel(-distance, gap) : travel(distance, gap);
}

} // namespace tw::platformer
