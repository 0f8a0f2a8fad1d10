#pragma once

#include "core/games/platformer/sim/movement.h"

namespace tw::platformer {

/// Moves the player as Python Arcade's PhysicsEnginePlatformer does, to within a quarter of a pixel.
///
/// That engine does not slide along a path. It tries places, and so can lift the player over a low step, or leave the
/// player in a wall for the next tick to sort out.
class ArcadeEngine
{
public:
    /// In the game's own pixels: how far above the ground can_jump() still holds, and the longest shove out of a wall.
    /// Arcade knows no such limit, but a player who needs more is as good as crushed.
    static constexpr int jumpReach = 5;
    static constexpr int longestShove = 32;

    /// The obstacles are where this tick has put them, and must outlive the engine. `pixel` is the game's own.
    ArcadeEngine(const Box &body, const Obstacles &obstacles, Length pixel)
        : m_start(body), m_obstacles(obstacles), m_pixel(pixel)
    {
    }

    /// To the first free place of those that Arcade tries, ever further off. Returns false if there is none.
    bool shoveOut();

    struct Outcome
    {
        bool isStopped = false; ///< by a floor or a ceiling
        Length drift = 0;       ///< of the tiles that were landed on, each counted
        Length sinking = 0;     ///< the speed that the player is left with, if stopped by a lift on its way down
    };

    /// One update, of a player who is in no wall.
    Outcome move(Point velocity);

    /// From where the body was at first.
    Point moved() const { return m_moved; }

private:
    bool blocks(const Obstacle &obstacle, Point moved) const;
    bool isFree(Point moved) const;
    Outcome moveVertically(Length rise);
    void moveSideways(Length distance, Length heightBefore);
    Length stepUp(Point blocked, Length most) const;

    Box m_start;
    const Obstacles &m_obstacles;
    Length m_pixel;
    Point m_moved;
    bool m_isRising = false;
};

} // namespace tw::platformer
