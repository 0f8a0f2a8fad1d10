#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// A winning run with the places that it leads through, which a player who has strayed can be steered back to.
class Course
{
public:
    /// What following it from some state would come to.
    struct Forecast
    {
        QList<Input> inputs;     ///< never empty
        bool advances = true;    ///< the first input is the course's own, rather than one to catch up
        bool isSafe = true;      ///< the player lives, and keeps to the course
        bool losesLater = false; ///< in more than a second, by when a monster may have done otherwise
        bool isClose = false;    ///< a monster comes closer than the course has it
    };

    Course(const World &world, State state, const Replay &run);

    /// Has the solver find one from this state, that begins with these inputs unless they lose.
    static std::optional<Course> plan(const World &world, const State &from, const QList<Input> &opening,
                                      Reliances shunned, const Budget &budget);

    const QList<Input> &inputs() const { return m_inputs; }
    /// The player's feet after that many inputs.
    Point placeAfter(qsizetype inputs) const { return m_waypoints[std::min(inputs, m_waypoints.size() - 1)].feet; }

    Forecast forecast(const World &world, State state) const;
    void advance() { ++m_next; }

    /// The ticks until it first shoots.
    std::optional<Tick> firstShot() const { return m_firstShot; }

private:
    struct Waypoint
    {
        Point feet;
        bool isGrounded = false;
        bool isNearMonster = false;
        int coinsLeft = 0;
    };

    struct Correction
    {
        Input input;
        bool advances = true;
    };

    static Waypoint waypointOf(const World &world, const State &state);
    Correction steer(const World &world, const State &state, qsizetype index) const;

    QList<Input> m_inputs;
    QList<Waypoint> m_waypoints; ///< before each input, and after the last
    qsizetype m_next = 0;
    std::optional<Tick> m_firstShot;
};

} // namespace tw::platformer
