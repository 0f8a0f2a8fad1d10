#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// The width of floor under the flat of this body's feet: 0 on a cut corner, and nothing in the air.
std::optional<Length> footingOf(const World &world, const State &state, const Box &body);

/// Watches a run, and finds where it leaves the least room: the floor under the player at a jump or a landing, the
/// overlap with a wall or a ceiling that stops the player, the distance from danger, and the depth into each goal.
class MarginMeter
{
public:
    /// After a win, a goal is reached into for this long more.
    static constexpr Tick followThrough = 8;

    explicit MarginMeter(const World &world) : m_world(&world) {}

    /// Of one tick.
    void measure(const State &before, const State &after, Input input, const Events &events);

    /// Whether a goal has been touched, but not yet to this depth.
    bool isReachingIn(Length depth) const;
    Length least() const;
    Margin margin() const;

    /// At its tightest, and over all the ticks that are not roomy.
    bool isNoWorseThan(const MarginMeter &other) const
    {
        return m_least >= other.m_least && m_shortfall <= other.m_shortfall;
    }

private:
    struct Goal
    {
        Box box;
        const Contact *contact = nullptr;
        Length depth = 0;
    };

    void note(std::optional<Length> room, const Box &where);
    void measureStops(const State &before, const State &after, Input input);
    /// To the nearest danger, up to the greatest margin.
    Length clearanceOf(const State &state) const;
    void followIntoGoals(State state, Input input);
    void measureGoals(const State &before, const State &after);
    bool isSunk(Cell hazard) const;

    const World *m_world;
    qint64 m_shortfall = 0;
    Length m_least = px(Margin::greatest);
    Point m_tightest;
    std::vector<Goal> m_goals; ///< those that the player still overlaps
};

} // namespace tw::platformer
