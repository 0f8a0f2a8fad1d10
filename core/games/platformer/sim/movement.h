#pragma once

#include "core/games/platformer/sim/physics.h"

#include <QVarLengthArray>

// How the player moves. The game, the jump arcs and the proofs all call these, each with its own obstacles.

namespace tw::platformer {

enum class Solidity : quint8 {
    None,
    Always,
    FromAbove, ///< only to feet that come down on it
    Changing,  ///< its behaviour says when. An obstacle is never so.
};

/// All that movement needs to know of a tile.
struct Obstacle
{
    Box box;
    Solidity solidity = Solidity::Always;
    bool isClimbable = false;
    Length launchSpeed = 0; ///< if standing on it makes the player jump
    Point velocity{};
};

using Obstacles = QVarLengthArray<Obstacle, 12>;

/// What the player's vertical movement carries from one tick to the next.
struct Motion
{
    Length rise = 0;
    int jumpsUsed = 0;    ///< since the last landing; counted only if there are several, but not endless
    Tick coyoteTicks = 0; ///< left in which to jump after leaving a ledge

    Motion stopped() const { return {0, jumpsUsed, coyoteTicks}; }
    friend bool operator==(Motion, Motion) = default;
};

/// What holds the player up at the start of a tick.
struct Support
{
    bool isOnGround = false;
    bool isOnLadder = false;
    Point velocity{};
    int carriers = 0; ///< the tiles underfoot that have that velocity
    Length launchSpeed = 0;
};

struct Steering
{
    int run = 0;   ///< -1 is left
    int climb = 0; ///< -1 is down
    bool holdsJump = false;
    bool pressesJump = false;

    static Steering of(Input input, Input previous);
};

struct Acceleration
{
    Motion motion;
    bool jumps = false;
};

/// `obstacles` has at least those that overlap the body or touch its feet.
Support supportOf(const Box &body, Motion motion, const Obstacles &obstacles);

/// Jumping, climbing and gravity: the motion for this tick.
Acceleration accelerate(const Physics &physics, Motion motion, const Support &support, Steering steering);

Length horizontalSpeed(const Physics &physics, const Support &support, int run);

/// How far the body gets of the distance that it wants. Obstacles that it is already in do not stop it.
Length advance(const Box &body, Axis axis, Length distance, const Obstacles &obstacles);

} // namespace tw::platformer
