#include "core/games/platformer/solver/win_search.h"

#include "core/games/platformer/sim/step.h"

namespace tw::platformer {

QList<Cell> WinSearch::select(const State &near, const std::function<bool(Cell)> &passes) const
{
    return m_targets.select(m_world.cellAt(near.player.feet), passes);
}

const Footholds &WinSearch::footholds()
{
    return m_footholds ? *m_footholds : m_footholds.emplace(m_world);
}

/// An exact search from the start that finds nothing has proved its goals unreachable.
std::optional<Route> WinSearch::findRoute(RouteSearch::Request request, const Budget &budget)
{
    if (budget.progress)
        budget.progress(m_targets.decidedCount(), m_targets.count());

    // Where coins are dense the next is near, and a guide over the whole map costs too much.
    constexpr qsizetype manyGoals = 12;
    constexpr size_t manyCells = 10'000;
    if (request.goals.size() > manyGoals && m_world.terrain().cellCount() > manyCells) {
        RouteSearch::Request nearby = request;
        nearby.effort.mostNodes = 200;
        if (std::optional<Route> route = RouteSearch(m_world, m_targets, nearby).run(budget))
            return route;
    }
    Guide guide(footholds(), request.goals, needsAllCoins() ? nullptr : request.effort.example);
    request.guide = &guide;
    RouteSearch search(m_world, m_targets, request);
    std::optional<Route> route = search.run(budget);
    if (!route && search.hasProvedFailure() && request.from.tick == 0 && !request.mustLand) {
        for (const Cell goal : request.goals)
            m_targets.decide(goal, Verdict::No);
    }
    return route;
}

bool WinSearch::extend(Route &tour, const QList<Cell> &goals, const Effort &effort, const Budget &budget)
{
    const std::optional<Route> leg =
        goals.isEmpty() ? std::nullopt : findRoute({tour.end, goals, effort, needsAllCoins()}, budget);
    if (!leg)
        return false;
    for (const Replay::Stretch &stretch : leg->inputs.stretches)
        tour.inputs.append(stretch.input, stretch.ticks);
    tour.end = leg->end;
    return true;
}

std::optional<Replay> WinSearch::findWin(const Effort &effort, const Budget &budget, const Replay &opening)
{
    Route start{opening, m_world.initialState()};
    for (const Input input : opening.inputs()) {
        if (step(m_world, start.end, input); start.end.outcome != Outcome::Playing)
            return std::nullopt;
    }
    return findWinAfter(start, effort, budget);
}

/// Goes for the nearest coin each time. Coins that a try leaves behind come first in the next.
std::optional<Replay> WinSearch::findWinAfter(const Route &start, const Effort &effort, const Budget &budget)
{
    constexpr int tries = 6;
    for (int attempt = 0; attempt < tries && !budget.isSpent(); ++attempt) {
        Route tour = start;
        const QList<Cell> missed = needsAllCoins() ? collectAll(tour, effort, budget) : QList<Cell>();
        if (missed.isEmpty()) {
            const auto mayBeReached = [&](Cell cell) {
                return m_targets.isExit(cell) && m_targets.verdictOn(cell) != Verdict::No;
            };
            const bool wins =
                tour.end.outcome == Outcome::Won || extend(tour, select(tour.end, mayBeReached), effort, budget);
            return wins ? std::optional(tour.inputs) : std::nullopt;
        }
        for (const Cell coin : {missed.first(), missed.last()}) {
            if (!m_stubbornCoins.contains(coin))
                m_stubbornCoins.append(coin);
        }
        const bool wasFirstLeg = tour.end.tick == start.end.tick;
        if (wasFirstLeg
            || (attempt > 0 && std::ranges::any_of(missed, [&](Cell coin) { return m_targets.isUndecided(coin); })))
            break;
        m_priorities.removeAll(missed);
        m_priorities.prepend(missed);
    }
    return std::nullopt;
}

QList<Cell> WinSearch::collectAll(Route &tour, const Effort &effort, const Budget &budget)
{
    const auto isLeft = [&](Cell cell) { return m_targets.isCoin(cell) && !m_world.isFlagged(tour.end, cell); };
    for (QList<QList<Cell>> groups = m_priorities; tour.end.coinsLeft > 0;) {
        for (QList<Cell> &group : groups)
            group.removeIf(std::not_fn(isLeft));
        groups.removeAll(QList<Cell>());
        if (QList<Cell> goals = groups.isEmpty() ? select(tour.end, isLeft) : groups.first();
            !extend(tour, goals, effort, budget))
            return goals;
    }
    return {};
}

std::optional<Replay> WinSearch::touchTheRest(const Effort &effort, const Budget &budget)
{
    Effort detour = effort;
    detour.mostNodes = 5000;
    std::optional<Replay> win;
    State from = m_world.initialState();
    while (m_targets.decidedCount() < m_targets.count() && !budget.isSpent()) {
        const QList<Cell> goals = select(from, [&](Cell target) { return m_targets.isUndecided(target); });
        const std::optional<Route> route = findRoute({from, goals, from.tick == 0 ? effort : detour}, budget);
        if (!route && from.tick == 0)
            break;
        if (route && route->end.outcome == Outcome::Won && from.tick == 0 && !win)
            win = route->inputs;
        from = route && route->end.outcome == Outcome::Playing ? route->end : m_world.initialState();
    }
    return win;
}

void WinSearch::follow(const Replay &inputs)
{
    State state = m_world.initialState();
    for (const Input input : inputs.inputs()) {
        const State before = state;
        step(m_world, state, input);
        if (state.coinsLeft < before.coinsLeft || state.outcome == Outcome::Won)
            m_targets.forEachTouched(before, state, [&](Cell target) { m_targets.decide(target, Verdict::Yes); });
    }
}

} // namespace tw::platformer
