#include "core/platformer/solver/solver.h"

#include "core/game/game.h"
#include "core/platformer/solver/doubts.h"
#include "core/platformer/solver/envelope.h"
#include "core/platformer/solver/route_search.h"

namespace tw::platformer {
namespace {

struct Effort
{
    Grain grain;
    qsizetype mostNodes = 0;
};

constexpr Grain coarse{8, 32, 32};
constexpr Grain medium{4, 12, 16};
constexpr Grain fine{2, 5, 8};
constexpr Effort firstEffort{coarse, 30'000};
constexpr Effort secondEffort{medium, 80'000};
constexpr Effort exhaustiveEffort{{1, 1, 1}, 4'000'000};
constexpr std::array<Effort, 4> laterEfforts{
    {{coarse, 400'000}, {fine, 300'000}, {medium, 2'000'000}, {{1, 1, 4}, 4'000'000}}};

class Solver
{
public:
    Solver(const Map &map, const Budget &budget)
        : m_map(map), m_budget(budget), m_world(map, budget.seed), m_pilot(m_world),
          m_sightings{{}, Grid(map.grid().size())}
    {
        const std::vector<Cell> exits = m_world.terrain().find(Kind::Exit);
        m_exits = {exits.begin(), exits.end()};
        m_coins = {m_world.cellsOf(Kind::Coin).begin(), m_world.cellsOf(Kind::Coin).end()};
    }

    Solution solve()
    {
        if (m_coins.isEmpty() && m_exits.isEmpty())
            return {.winnable = Verdict::No,
                    .explanation = Message::tr("There is nothing to solve: the map has no exit and no coin."),
                    .hasGoal = false};
        search(firstEffort);
        search(secondEffort);
        proveByEnvelope();
        if (exactPeriod(m_world))
            search(exhaustiveEffort);
        for (const Effort &effort : laterEfforts)
            search(effort);
        if (m_budget.wantsReach && !m_triedEnvelope)
            computeEnvelope();
        return solution();
    }

private:
    QList<Cell> undecided(QList<Cell> targets) const
    {
        targets.removeIf([&](Cell cell) { return m_sightings.touched.contains(cell) || m_unreachable.contains(cell); });
        return targets;
    }

    bool isProvedLost() const
    {
        const auto isOut = [&](Cell cell) { return m_unreachable.contains(cell); };
        return m_exits.isEmpty() ? m_rivals || std::ranges::any_of(m_coins, isOut)
                                 : std::ranges::all_of(m_exits, isOut);
    }

    bool isLevelOpen() const { return !m_win && !isProvedLost(); }
    bool isFinished() const { return m_budget.isSpent() || (!isLevelOpen() && undecided(m_coins + m_exits).isEmpty()); }

    void reportProgress() const
    {
        if (m_budget.progress)
            m_budget.progress(sizeOf(m_sightings.touched) + sizeOf(m_unreachable), sizeOf(m_coins) + sizeOf(m_exits));
    }

    /// An exact search from the start that finds nothing has proved its goals unreachable.
    std::optional<Route> findRoute(RouteSearch::Request request)
    {
        reportProgress();
        // Where coins are dense the next is near, and a guide over the whole map costs too much.
        constexpr qsizetype manyGoals = 12;
        constexpr qsizetype nearbyNodes = 200;
        if (request.goals.size() > manyGoals) {
            const RouteSearch::Request nearby{request.from, request.goals,    request.grain,
                                              nearbyNodes,  request.mustLand, false};
            if (std::optional<Route> route = RouteSearch(m_world, m_pilot, m_sightings, nearby).run(m_budget))
                return route;
        }
        RouteSearch search(m_world, m_pilot, m_sightings, request);
        std::optional<Route> route = search.run(m_budget);
        if (!route && search.isExhausted() && request.grain.isExact() && request.from.tick == 0 && !request.mustLand)
            m_unreachable.unite({request.goals.begin(), request.goals.end()});
        return route;
    }

    void search(const Effort &effort)
    {
        if (isFinished())
            return;
        if (isLevelOpen() && !m_exits.isEmpty()) {
            if (const std::optional<Route> route =
                    findRoute({m_world.initialState(), m_exits, effort.grain, effort.mostNodes}))
                m_win = route->inputs;
        } else if (isLevelOpen() && !effort.grain.isExact()) {
            collectAll(effort);
        }
        touchTheRest(effort);
    }

    /// Goes for the nearest coin each time. Coins that a try leaves behind come first in the next.
    void collectAll(const Effort &effort)
    {
        constexpr int tries = 6;
        for (int attempt = 0; attempt < tries && !m_win; ++attempt) {
            Route tour{{}, m_world.initialState()};
            const QList<Cell> missed = follow(tour, m_priorities + QList<QList<Cell>>{m_coins}, effort);
            if (missed.isEmpty()) {
                m_win = tour.inputs;
                return;
            }
            m_stubbornCoins += QList<Cell>{missed.first(), missed.last()};
            if (!undecided(missed).isEmpty() && attempt > 0)
                return;
            m_priorities.removeAll(missed);
            m_priorities.prepend(missed);
        }
    }

    /// Collects each group of coins in turn. Returns the coins of the group that it failed in.
    QList<Cell> follow(Route &tour, QList<QList<Cell>> groups, const Effort &effort)
    {
        for (QList<Cell> &group : groups) {
            while (true) {
                group.removeIf([&](Cell coin) { return m_world.isSet(tour.end, Kind::Coin, coin); });
                if (group.isEmpty())
                    break;
                const std::optional<Route> leg = findRoute({tour.end, group, effort.grain, effort.mostNodes, true});
                if (!leg)
                    return group;
                for (const Replay::Stretch &stretch : leg->inputs.stretches)
                    tour.inputs.append(stretch.input, stretch.ticks);
                tour.end = leg->end;
            }
        }
        return {};
    }

    void touchTheRest(const Effort &effort)
    {
        constexpr qsizetype detourNodes = 5000;
        State from = m_world.initialState();
        for (QList<Cell> goals; !(goals = undecided(m_coins + m_exits)).isEmpty() && !m_budget.isSpent();) {
            const std::optional<Route> route =
                findRoute({from, goals, effort.grain, from.tick == 0 ? effort.mostNodes : detourNodes});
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

    std::optional<Envelope> computeEnvelope()
    {
        m_triedEnvelope = true;
        std::optional<Envelope> envelope = Envelope::fromStart(m_world, proofBudget());
        if (envelope && m_world.platforms().empty() && !m_world.terrain().has(Kind::Gate))
            envelope->markCells(m_sightings.visited);
        return envelope;
    }

    void proveByEnvelope()
    {
        const std::optional<Envelope> envelope = isFinished() ? std::nullopt : computeEnvelope();
        if (!envelope)
            return;
        for (const Cell target : undecided(m_coins + m_exits)) {
            if (!envelope->touches(target))
                m_unreachable.insert(target);
        }
        if (isLevelOpen())
            findRivals(*envelope);
    }

    /// Looks for two coins of which neither can be reached after the other.
    void findRivals(const Envelope &whole)
    {
        const Budget budget = proofBudget();
        QHash<Cell, QList<Cell>> lostAfter;
        for (QList<Cell> suspects = m_stubbornCoins; !suspects.isEmpty();) {
            const Cell coin = suspects.takeFirst();
            if (lostAfter.contains(coin))
                continue;
            const std::optional<Envelope> later = whole.after(coin, budget);
            if (!later)
                return;
            QList<Cell> &lost = lostAfter[coin] = m_coins;
            lost.removeIf([&](Cell other) { return other == coin || later->touches(other); });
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
        if (!m_exits.isEmpty())
            return Message::tr("No exit can be reached.");
        if (!m_unreachable.isEmpty())
            return Message::tr("%n coin(s) cannot be reached.", nullptr, sizeOf(m_unreachable));
        return Message::tr("The coins at %1 and %2 cannot both be collected: there is no way from either to the other.")
            .arg(describeCell(m_map, m_rivals->from))
            .arg(describeCell(m_map, m_rivals->to));
    }

    Solution solution() const
    {
        const Message doubts = doubtsAbout(m_map, m_world.terrain());
        Solution solution{.reach = m_sightings.visited};
        const auto addTargets = [&](const char *kind, const QList<Cell> &cells) {
            for (const Cell cell : cells) {
                const bool isOut = m_unreachable.contains(cell) && doubts.isEmpty();
                solution.targets.append(
                    {kind, cell,
                     m_sightings.touched.contains(cell) ? Verdict::Yes : (isOut ? Verdict::No : Verdict::Unknown)});
            }
        };
        addTargets("coin", m_coins);
        addTargets("exit", m_exits);

        const Message leftOut =
            doubts.isEmpty() ? Message() : Message::tr("Left out, since its meaning is not known: %1.").arg(doubts);
        if (m_win) {
            solution.winnable = Verdict::Yes;
            solution.run = Replay{m_budget.seed, m_win->stretches};
            solution.explanation = Message::tr("The level can be won.").then(leftOut);
        } else if (isProvedLost() && doubts.isEmpty()) {
            solution.winnable = Verdict::No;
            solution.explanation = whyLost();
        } else if (isProvedLost()) {
            solution.explanation = Message::tr("There is no way to win with the tiles that are known.").then(leftOut);
        } else {
            solution.explanation =
                (m_budget.isSpent()
                     ? Message::tr("Time ran out with neither a winning run nor a proof that there is none.")
                     : Message::tr("The search found neither a winning run nor a proof that there is none."))
                    .then(leftOut);
        }
        return solution;
    }

    const Map &m_map;
    const Budget &m_budget;
    World m_world;
    Pilot m_pilot;
    QList<Cell> m_coins;
    QList<Cell> m_exits;

    Sightings m_sightings;
    QSet<Cell> m_unreachable;
    std::optional<Replay> m_win;
    std::optional<Link> m_rivals;
    QList<QList<Cell>> m_priorities;
    QList<Cell> m_stubbornCoins;
    bool m_triedEnvelope = false;
};

} // namespace

Solution solveLevel(const Map &map, const Budget &budget)
{
    return Solver(map, budget).solve();
}

} // namespace tw::platformer
