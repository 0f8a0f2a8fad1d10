#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// The width of floor under the flat of this body's feet: 0 on a cut corner, and nothing in the air.
std::optional<Length> footingOf(const World &world, const State &state, const Box &body);

/// Plays a run, and finds where it leaves the least room: the floor under the player at a jump or a landing, the
/// overlap with a wall or a ceiling that stops the player, the distance from danger, and the depth into each goal.
class MarginMeter
{
public:
    /// After a win, a goal is reached into for this long more.
    static constexpr Tick followThrough = 8;

    explicit MarginMeter(const World &world) : m_world(world) {}

    /// Plays one tick.
    void step(State &state, Input input);

    /// Whether a goal has been touched, but not yet to this depth.
    bool isReachingIn(Length depth) const;
    Length least() const;
    Margin margin() const;

private:
    struct Goal
    {
        Box box;
        const Contact *contact = nullptr;
        Length depth = 0;
    };

    void note(std::optional<Length> room, const Box &where);
    void measureStops(const State &before, const State &after, Input input);
    void measureDanger(const State &state);
    void measureGoals(const State &before, const State &after);
    bool isSunk(Cell hazard) const;

    const World &m_world;
    Length m_least = px(Margin::greatest);
    Point m_tightest;
    QVarLengthArray<Goal, 2> m_goals; ///< those that the player still overlaps
};

struct PlayedRun
{
    Replay inputs; ///< up to the tick of the win
    Margin margin;
};

/// Nothing if these inputs do not win.
std::optional<PlayedRun> playToWin(const World &world, const Replay &inputs);

} // namespace tw::platformer
