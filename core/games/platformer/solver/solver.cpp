#include "core/games/platformer/solver/solver.h"

#include "core/game/game.h"
#include "core/game/random.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/route_search.h"

namespace tw::platformer {
namespace {

struct Effort
{
    Resolution resolution;
    qsizetype mostNodes = 0;
};

constexpr Resolution coarse{8, px(32), 32};
constexpr Resolution medium{4, px(12), 16};
constexpr Resolution fine{2, px(5), 8};
constexpr Effort firstEffort{coarse, 30'000};
constexpr Effort secondEffort{medium, 80'000};
constexpr Effort exhaustiveEffort{{1, 1, 1}, 4'000'000};
constexpr std::array<Effort, 4> laterEfforts{
    {{coarse, 400'000}, {fine, 300'000}, {medium, 2'000'000}, {{1, 1, 4}, 4'000'000}}};

class LevelSolver
{
public:
    LevelSolver(const Map &map, const Budget &budget)
        : m_map(map), m_budget(budget), m_world(map, budget.seed), m_runner(m_world), m_targets(m_world)
    {
    }

    Solution solve()
    {
        if (m_targets.count() == 0)
            return {.winnable = Verdict::No,
                    .explanation = Message::tr("The map has no exit and no coin."),
                    .problem = noGoal};

        search(firstEffort);
        search(secondEffort);
        proveByBound();
        if (exactPeriod(m_world))
            search(exhaustiveEffort);
        for (const Effort &effort : laterEfforts)
            search(effort);
        if (!m_world.hasUnknownTiles())
            useRemainingTime();
        if (m_budget.wantsReach)
            completeReach();
        return solution();
    }

private:
    bool hasExits() const
    {
        return m_world.hasExits() && !(m_world.rules().exitNeedsAllCoins && m_world.coinCount() > 0);
    }

    QList<Cell> select(const State &near, const std::function<bool(Cell)> &passes) const
    {
        return m_targets.select(m_world.cellAt(near.player.feet), passes);
    }

    bool isProvedLost() const
    {
        return hasExits() ? m_targets.unreachableExits() == sizeOf(m_targets.exits())
                          : m_rivals || m_targets.unreachableCoins() > 0;
    }

    bool isLevelOpen() const { return !m_win && !isProvedLost(); }
    bool isFinished() const
    {
        return m_budget.isSpent() || (!isLevelOpen() && m_targets.decidedCount() == m_targets.count());
    }

    void reportProgress() const
    {
        if (m_budget.progress)
            m_budget.progress(m_targets.decidedCount(), m_targets.count());
    }

    /// Each resolution merges other states, and so tries other routes.
    void useRemainingTime()
    {
        if (!m_hasBound && isLevelOpen())
            proveByBound();
        for (Random random; isLevelOpen() && !m_budget.isSpent();)
            search({{2 + random.below(6), px(2 + random.below(20)), 2 + random.below(24)}, exhaustiveEffort.mostNodes});
    }

    /// The bound is exact on still levels. Elsewhere a search with no goal walks wherever it can.
    void completeReach()
    {
        if (!isStill())
            RouteSearch(m_world, m_runner, m_targets,
                        {m_world.initialState(), {}, medium, secondEffort.mostNodes, false, false})
                .run(m_budget);
        else if (!m_hasBound)
            computeBound();
    }

    bool isStill() const
    {
        return m_world.platforms().all().empty() && !m_world.terrain().has(behaviours::gate())
            && !m_world.hasUnknownTiles();
    }

    /// An exact search from the start that finds nothing has proved its goals unreachable.
    std::optional<Route> findRoute(RouteSearch::Request request)
    {
        reportProgress();
        // Where coins are dense the next is near, and a guide over the whole map costs too much.
        constexpr qsizetype manyGoals = 12;
        constexpr qsizetype nearbyNodes = 200;
        if (request.goals.size() > manyGoals) {
            const RouteSearch::Request nearby{request.from, request.goals,    request.resolution,
                                              nearbyNodes,  request.mustLand, false};
            if (std::optional<Route> route = RouteSearch(m_world, m_runner, m_targets, nearby).run(m_budget))
                return route;
        }
        RouteSearch search(m_world, m_runner, m_targets, request);
        std::optional<Route> route = search.run(m_budget);
        if (!route && search.isExhausted() && request.resolution.isExact() && request.from.tick == 0
            && !request.mustLand && exactPeriod(m_world)) {
            for (const Cell goal : std::as_const(request.goals))
                m_targets.decide(goal, Verdict::No);
        }
        return route;
    }

    void search(const Effort &effort)
    {
        if (isFinished())
            return;
        if (isLevelOpen() && hasExits()) {
            const State start = m_world.initialState();
            const QList<Cell> exits = select(start, [&](Cell cell) { return m_targets.isExit(cell); });
            if (const std::optional<Route> route = findRoute({start, exits, effort.resolution, effort.mostNodes}))
                m_win = route->inputs;
        } else if (isLevelOpen() && !effort.resolution.isExact()) {
            collectAll(effort);
        }
        touchTheRest(effort);
    }

    /// Goes for the nearest coin each time. Coins that a try leaves behind come first in the next.
    void collectAll(const Effort &effort)
    {
        constexpr int tries = 6;
        for (int attempt = 0; attempt < tries && !m_win && !m_budget.isSpent(); ++attempt) {
            Route tour{{}, m_world.initialState()};
            const QList<Cell> missed = follow(tour, effort);
            if (missed.isEmpty()) {
                m_win = tour.inputs;
                return;
            }
            m_stubbornCoins += QList<Cell>{missed.first(), missed.last()};
            if (attempt > 0 && std::ranges::any_of(missed, [&](Cell coin) { return m_targets.isUndecided(coin); }))
                return;
            m_priorities.removeAll(missed);
            m_priorities.prepend(missed);
        }
    }

    /// Collects each group of priorities in turn, and then the rest. Returns the coins of the group that it failed in.
    QList<Cell> follow(Route &tour, const Effort &effort)
    {
        const auto isLeft = [&](Cell coin) { return !m_world.isFlagged(tour.end, coin) && m_targets.isCoin(coin); };
        for (QList<QList<Cell>> groups = m_priorities; tour.end.coinsLeft > 0;) {
            for (QList<Cell> &group : groups)
                group.removeIf(std::not_fn(isLeft));
            groups.removeAll(QList<Cell>());
            QList<Cell> goals = groups.isEmpty() ? select(tour.end, isLeft) : groups.first();
            const std::optional<Route> leg = findRoute({tour.end, goals, effort.resolution, effort.mostNodes, true});
            if (!leg)
                return goals;
            for (const Replay::Stretch &stretch : leg->inputs.stretches)
                tour.inputs.append(stretch.input, stretch.ticks);
            tour.end = leg->end;
        }
        return {};
    }

    void touchTheRest(const Effort &effort)
    {
        constexpr qsizetype detourNodes = 5000;
        State from = m_world.initialState();
        while (m_targets.decidedCount() < m_targets.count() && !m_budget.isSpent()) {
            const QList<Cell> goals = select(from, [&](Cell target) { return m_targets.isUndecided(target); });
            const std::optional<Route> route =
                findRoute({from, goals, effort.resolution, from.tick == 0 ? effort.mostNodes : detourNodes});
            if (!route && from.tick == 0)
                return;
            if (route && route->end.outcome == Outcome::Won && from.tick == 0 && !m_win)
                m_win = route->inputs;
            from = route && route->end.outcome == Outcome::Playing ? route->end : m_world.initialState();
        }
    }

    /// A proof may take a third of the time left, so that the searches after it get their turn.
    Budget proofBudget() const
    {
        Budget budget = m_budget;
        if (!budget.deadline.isForever())
            budget.deadline.setRemainingTime(m_budget.deadline.remainingTime() / 3);
        return budget;
    }

    std::optional<ReachabilityBound> computeBound()
    {
        std::optional<ReachabilityBound> bound =
            ReachabilityBound::from(m_world, m_world.initialState(), proofBudget());
        m_hasBound = bound.has_value();
        if (bound && isStill()) {
            m_exactReach = m_runner.visited();
            bound->markCells(*m_exactReach);
        }
        return bound;
    }

    void proveByBound()
    {
        const std::optional<ReachabilityBound> bound = isFinished() ? std::nullopt : computeBound();
        if (!bound)
            return;
        for (const std::vector<Cell> *cells : m_targets.lists()) {
            for (const Cell target : *cells) {
                if (!bound->touches(m_world.rangeOf(target)))
                    m_targets.decide(target, Verdict::No);
            }
        }
        if (isLevelOpen() && m_targets.count() <= Targets::mostGoals)
            findRivals(*bound);
    }

    /// Looks for two coins of which neither can be reached after the other.
    void findRivals(const ReachabilityBound &whole)
    {
        const Budget budget = proofBudget();
        QHash<Cell, QList<Cell>> lostAfter;
        for (QList<Cell> suspects = m_stubbornCoins; !suspects.isEmpty();) {
            const Cell coin = suspects.takeFirst();
            if (lostAfter.contains(coin))
                continue;
            const std::optional<ReachabilityBound> later = whole.after(coin, budget);
            if (!later)
                return;
            const QList<Cell> &lost = lostAfter[coin] = m_targets.select(
                coin, [&](Cell other) { return other != coin && !later->touches(m_world.rangeOf(other)); });
            for (const Cell other : std::as_const(lost)) {
                if (lostAfter.value(other).contains(coin)) {
                    m_rivals = {other, coin};
                    return;
                }
            }
            suspects += lost;
        }
    }

    Message whyLost() const
    {
        if (hasExits())
            return Message::tr("No exit can be reached.");
        if (const int coins = m_targets.unreachableCoins(); coins > 0)
            return Message::tr("%n coin(s) cannot be reached.", nullptr, coins);
        return Message::tr("The coins at %1 and %2 cannot both be collected: there is no way from either to the other.")
            .arg(describeCell(m_map, m_rivals->from))
            .arg(describeCell(m_map, m_rivals->to));
    }

    Solution solution() const
    {
        Solution solution{.targets = m_targets.list(),
                          .reach = m_exactReach.value_or(m_runner.visited()),
                          .isReachComplete = m_exactReach.has_value()};
        if (m_win) {
            solution.winnable = Verdict::Yes;
            solution.run = Replay{m_budget.seed, m_win->stretches};
            solution.explanation = Message::tr("The level can be won.");
        } else if (isProvedLost()) {
            solution.winnable = Verdict::No;
            solution.explanation = whyLost();
        } else {
            solution.explanation = m_budget.isSpent()
                ? Message::tr("Time ran out with neither a winning run nor a proof that there is none.")
                : Message::tr("No way to win was found that keeps clear of the tiles whose meaning is not known.");
        }
        return solution;
    }

    const Map &m_map;
    const Budget &m_budget;
    World m_world;
    MoveRunner m_runner;
    Targets m_targets;
    std::optional<Grid> m_exactReach;
    std::optional<Replay> m_win;
    std::optional<Link> m_rivals;
    QList<QList<Cell>> m_priorities;
    QList<Cell> m_stubbornCoins;
    bool m_hasBound = false;
};

} // namespace

Solution solveLevel(const Map &map, const Budget &budget)
{
    return LevelSolver(map, budget).solve();
}

} // namespace tw::platformer
