#pragma once

#include "core/games/platformer/solver/route_search.h"

namespace tw::platformer {

/// Puts routes together into runs: to an exit, past every coin, or to each target in turn.
class WinSearch
{
public:
    /// Its wins begin with `opening`, unless they are given another start.
    WinSearch(const World &world, Targets &targets, Replay opening = {})
        : m_world(world), m_targets(targets), m_opening(std::move(opening))
    {
    }

    const Replay &opening() const { return m_opening; }

    /// Whether winning takes every coin.
    bool needsAllCoins() const
    {
        return m_world.coinCount() > 0 && (!m_world.hasExits() || m_world.rules().exitNeedsAllCoins);
    }

    std::optional<Replay> findWin(const Effort &effort, const Budget &budget)
    {
        return findWin(effort, budget, m_opening);
    }
    std::optional<Replay> findWin(const Effort &effort, const Budget &budget, const Replay &opening);

    /// The same from the end of `start`, which need not be a state that our own game comes to.
    std::optional<Replay> findWinAfter(const Route &start, const Effort &effort, const Budget &budget);

    /// Tries to touch each target that is undecided. Returns a win if it comes upon one.
    std::optional<Replay> touchTheRest(const Effort &effort, const Budget &budget);

    /// Plays these inputs, and decides the targets that they touch.
    void follow(const Replay &inputs);

    /// Made when first needed.
    const Footholds &footholds();

    /// The coins that tours have left behind.
    const QList<Cell> &stubbornCoins() const { return m_stubbornCoins; }

private:
    QList<Cell> select(const State &near, const std::function<bool(Cell)> &passes) const;
    std::optional<Route> findRoute(RouteSearch::Request request, const Budget &budget);
    bool extend(Route &tour, const QList<Cell> &goals, const Effort &effort, const Budget &budget);

    /// Collects each group of priorities in turn, and then the rest. Returns the coins of the group that it failed in.
    QList<Cell> collectAll(Route &tour, const Effort &effort, const Budget &budget);

    const World &m_world;
    Targets &m_targets;
    Replay m_opening;
    std::optional<Footholds> m_footholds;
    QList<QList<Cell>> m_priorities;
    QList<Cell> m_stubbornCoins;
};

} // namespace tw::platformer
