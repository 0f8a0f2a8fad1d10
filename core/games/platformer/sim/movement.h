#pragma once

#include "core/games/platformer/sim/physics.h"
#include "core/geometry/contact.h"

#include <QVarLengthArray>

// How the player moves. The game, the jump arcs and the proofs all call these, each with its own obstacles. A `body`
// is the bounding box of the player's shape.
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
    const Contact *contact = nullptr; ///< the player's with it
    Solidity solidity = Solidity::Always;
    bool hasSlope = false; ///< see TerrainTile
    bool isClimbable = false;
    Length launchSpeed = 0; ///< if standing on it makes the player jump
    Point velocity{};

    bool isUnderfoot(const Box &body) const;
};

using Obstacles = QVarLengthArray<Obstacle, 12>;

/// What the player's vertical movement carries from one tick to the next.
struct Motion
{
    /// It is Free in a game that has neither short jumps nor ladders that wait for a key.
    enum class Stance : quint8 {
        Free,
        Jumping,  ///< letting go of the button would cut the jump short
        Climbing, ///< with a hold on a ladder
    };

    Length rise = 0;
    int jumpsUsed = 0;    ///< since the last landing; counted only if there are several, but not endless
    Tick coyoteTicks = 0; ///< left in which to jump after leaving a ledge
    Stance stance = Stance::Free;

    Motion stopped() const { return {0, jumpsUsed, coyoteTicks, stance == Stance::Jumping ? Stance::Free : stance}; }

    /// Just after a stomp.
    static Motion bouncing(const Physics &physics) { return {physics.bounce(), int(physics.jumps > 1)}; }

    friend bool operator==(Motion, Motion) = default;
};

/// What holds the player up at the start of a tick.
struct Support
{
    bool isOnGround = false;
    bool isOverLadder = false;
    Point velocity{};
    int carriers = 0; ///< the tiles underfoot that have that velocity
    Length launchSpeed = 0;
    bool isWithinReach = false; ///< of something to jump from, if not to stand on
};

struct Steering
{
    int run = 0;            ///< -1 is left
    int climb = 0;          ///< -1 is down
    bool holdsJump = false; ///< Up jumps too
    bool pressesJump = false;
    bool letsGo = false; ///< of a ladder: Jump itself is held

    static Steering of(Input input, Input previous);
    static constexpr Steering jumping() { return {.holdsJump = true, .pressesJump = true, .letsGo = true}; }
};

struct Acceleration
{
    Motion motion;
    bool jumps = false;
    bool climbs = false; ///< a ladder holds the player
};

/// `obstacles` has at least those that overlap the body or touch its feet.
Support supportOf(const Box &body, Motion motion, const Obstacles &obstacles);

/// Jumping, climbing and gravity: the motion for this tick.
Acceleration accelerate(const Physics &physics, Motion motion, const Support &support, Steering steering);

Length horizontalSpeed(const Physics &physics, const Support &support, int run);

/// How far the body gets of the distance that it wants, in a straight line. Obstacles that it is already in do not stop
/// it.
Length advance(const Box &body, Axis axis, Length distance, const Obstacles &obstacles);

/// How the player is placed for a move sideways.
struct Stride
{
    Length distance = 0;
    Length rise = 0;    ///< of this tick
    Length descent = 0; ///< how far down a slope is followed
};

/// The same sideways, but up any gentle edge in the way, and down a slope. As in Arcade, a cut corner is not followed
/// down, and does not lift a player who is rising faster than running. `obstacles` has those as far above the move as
/// it is long, and as far below it as the descent.
Point runOver(const Box &body, Stride stride, const Obstacles &obstacles);

} // namespace tw::platformer
