#include "core/games/platformer/solver/solver.h"

#include "core/game/game.h"
#include "core/games/platformer/solver/blockage.h"
#include "core/games/platformer/solver/exploration.h"
#include "core/games/platformer/solver/first_hit.h"
#include "core/games/platformer/solver/guard.h"
#include "core/games/platformer/solver/polish.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/suggestion.h"

namespace tw::platformer {

namespace {

constexpr Effort glance{coarse, 3000};
constexpr std::array<Effort, 3> firstEfforts{
    {{coarse, 20'000}, {coarse, 15'000, Temper::Fighting, Grain::Adaptive}, {medium, 60'000}}};
constexpr Effort exhaustiveEffort{{1, 1, 1}, 4'000'000};
constexpr std::array<Effort, 5> laterEfforts{{{coarse, 100'000, Temper::Fighting, Grain::Adaptive},
                                              {fine, 150'000},
                                              {coarse, 400'000},
                                              {medium, 2'000'000},
                                              {{1, px(1), 4}, 4'000'000}}};

/// An Arcade game has played a tick by the time that a key can be pressed in it, and a jump may have to be pressed
/// early.
Replay openingFor(const Map &map, const World &world)
{
    Replay opening;
    if (world.physics().isArcade())
        opening.append({}, 1 + map.settings.controls.jumpDelay);
    return opening;
}

class LevelSolver
{
public:
    LevelSolver(const Map &map, const Budget &budget, Persistence persistence)
        : m_map(map), m_budget(budget), m_persistence(persistence), m_world(map, budget.seed), m_targets(m_world),
          m_search(m_world, m_targets, openingFor(map, m_world))
    {
    }

    Solution solve()
    {
        if (m_targets.count() == 0)
            return {.winnable = Verdict::No,
                    .explanation = Message::tr("The map has no exit and no coin."),
                    .problem = noGoal};
        decideLevel();
        if (isProvedLost() && m_persistence == Persistence::WholeBudget)
            findWhereItEnds();
        if (m_budget.onVerdict && !isLevelOpen()) {
            // The first run found says nothing of how roomy the level is, or of what a win needs.
            Solution early = solution();
            early.margin.reset();
            early.reliances = {};
            m_budget.onVerdict(early);
        }
        addExtras();
        return solution();
    }

private:
    bool wants(Extra extra) const { return m_budget.extras.testFlag(extra); }

    bool isProvedLost() const
    {
        const bool lacksExit = m_world.hasExits() && m_targets.unreachableExits() == sizeOf(m_targets.exits());
        return lacksExit || (m_search.needsAllCoins() && (m_rivals || m_targets.unreachableCoins() > 0));
    }

    bool isLevelOpen() const { return !m_win && !isProvedLost(); }
    bool isWorthTrying() const { return isLevelOpen() && !m_budget.isSpent(); }
    bool hasOpenTargets() const { return m_targets.decidedCount() < m_targets.count(); }

    void decideLevel()
    {
        if (m_budget.hint)
            tryRun(*m_budget.hint);
        search(glance);
        if (isWorthTrying())
            proveByBound();
        for (const Effort &effort : firstEfforts) {
            search(effort);
            searchByStomping(effort);
            findRivals();
        }
        if (m_persistence == Persistence::Brief)
            return;
        proveByTimetable();
        tryEveryFirstHit();
        search(laterEfforts.front());
        if (isWorthTrying())
            proveExhaustively();
        searchByStomping(laterEfforts.front());
        for (const Effort &effort : std::span(laterEfforts).subspan(1)) {
            search(effort);
            searchByStomping(effort);
        }

        // Each resolution merges other states, and so tries other routes. More time cannot help past an unknown tile.
        if (!m_bound && isWorthTrying())
            proveByBound();
        for (Random random; isWorthTrying() && !m_world.hasUnknownTiles();)
            search({{2 + random.below(6), px(2 + random.below(20)), 2 + random.below(24)}, exhaustiveEffort.mostNodes});
    }

    void tryRun(const Replay &inputs)
    {
        if (m_win)
            return;
        m_win = playToWin(m_world, inputs);
        if (m_win)
            m_search.follow(m_win->inputs);
    }

    void search(const Effort &effort) { search(effort, m_search.opening()); }

    void search(const Effort &effort, const Replay &opening)
    {
        if (const std::optional<Replay> win =
                isWorthTrying() ? m_search.findWin(effort, m_budget, opening) : std::nullopt)
            tryRun(*win);
    }

    /// The sword would kill the monster that the player needs to bounce on.
    void searchByStomping(Effort effort)
    {
        effort.temper = Temper::Peaceful;
        if (m_world.hasStompables() && m_world.hasWeapons())
            search(effort);
    }

    void tryEveryFirstHit()
    {
        const FirstHits hits = isWorthTrying() ? findFirstHits(m_map, m_world, m_budget.share(2)) : FirstHits();
        for (const Cell target : hits.unreachable)
            m_targets.decide(target, Verdict::No);
        for (const Replay &opening : hits.openings)
            search({coarse, 15'000}, opening);
    }

    /// A proof may take a third of the time left, so that the searches after it get their turn.
    void proveByBound()
    {
        if (!m_bound)
            m_bound = ReachabilityBound::from(m_world, m_world.initialState(), m_budget.share(3));
        if (m_bound)
            ruleOutTargets();
    }

    /// A ferry is then never in two places at once, and cannot be passed through.
    void proveByTimetable()
    {
        if (!isWorthTrying() || RelaxedWorld::timetableOf(m_world) == 1)
            return;
        if (auto timed = ReachabilityBound::from(m_world, m_world.initialState(), m_budget.share(3),
                                                 RelaxedWorld::Ferries::OnTime)) {
            const std::optional<ReachabilityBound> quicker = std::exchange(m_bound, std::move(timed));
            ruleOutTargets();
            if (isLevelOpen() && quicker)
                m_bound = quicker;
        }
    }

    void ruleOutTargets()
    {
        int looked = 0;
        for (const std::vector<Cell> *cells : m_targets.lists()) {
            for (const Cell target : *cells) {
                if (++looked % 1024 == 0 && m_budget.isSpent())
                    return;
                if (m_targets.isUndecided(target) && !m_bound->touchesTile(target))
                    m_targets.decide(target, Verdict::No);
            }
        }
    }

    /// The bound lets the player stop at any pixel, so it can overshoot by a few. Trying every state does not.
    /// Monsters that cannot be stomped only hinder, so what cannot be reached without them cannot be with them.
    void proveExhaustively()
    {
        if (m_budget.isSpent() || !(isLevelOpen() || hasOpenTargets()) || !m_world.circuit().links().isEmpty()
            || m_world.hasStompables())
            return;
        Map calm = m_map;
        for (const Monster &monster : exactPeriod(m_world) ? std::span<const Monster>() : m_world.monsters().all())
            calm.level.grid.set(monster.cell, emptyTile);
        const World world(calm, 0);
        if (!exactPeriod(world))
            return;

        // Only what is still in question is looked for: the exits, if they would decide the level.
        Targets targets(world);
        const bool seeksExit = isLevelOpen() && !m_search.needsAllCoins();
        for (const Target &target : m_targets.list()) {
            if (target.reachable != Verdict::Unknown || (seeksExit && m_targets.isCoin(target.cell)))
                targets.decide(target.cell, Verdict::Yes);
        }
        if (const std::optional<Replay> win =
                WinSearch(world, targets).touchTheRest(exhaustiveEffort, m_budget.share(2)))
            tryRun(*win);
        for (const Target &target : targets.list()) {
            const bool wasSought = !seeksExit || m_targets.isExit(target.cell);
            if (target.reachable == Verdict::No
                || (wasSought && target.reachable == Verdict::Yes && calm.grid() == m_map.grid()))
                m_targets.decide(target.cell, target.reachable);
        }
    }

    /// Looks for a coin after which no exit can be reached, or for two of which neither can be after the other.
    void findRivals()
    {
        if (!m_bound || !isWorthTrying() || !m_search.needsAllCoins() || m_targets.count() > Targets::mostGoals)
            return;
        const Budget budget = m_budget.share(3);
        QHash<Cell, QList<Cell>> lostAfter;
        for (QList<Cell> suspects = m_search.stubbornCoins()
                 + m_targets.select({}, [&](Cell cell) { return m_world.hasExits() && m_targets.isCoin(cell); });
             !suspects.isEmpty();) {
            const Cell coin = suspects.takeFirst();
            if (lostAfter.contains(coin))
                continue;
            const std::optional<ReachabilityBound> later = m_bound->after(coin, budget);
            if (!later)
                return;
            const auto isLost = [&](Cell other) { return other != coin && !later->touchesTile(other); };
            if (m_world.hasExits() && std::ranges::all_of(m_targets.exits(), isLost)) {
                m_rivals = {coin, m_targets.exits().front()};
                return;
            }
            const QList<Cell> lost = lostAfter[coin] =
                m_targets.select(coin, [&](Cell other) { return m_targets.isCoin(other) && isLost(other); });
            if (const auto rival =
                    std::ranges::find_if(lost, [&](Cell other) { return lostAfter.value(other).contains(coin); });
                rival != lost.end()) {
                m_rivals = {*rival, coin};
                return;
            }
            suspects += lost;
        }
    }

    /// The bound says how far the player gets, unless the proof came from trying every state.
    void findWhereItEnds()
    {
        const bool lacksCoins = m_search.needsAllCoins() && m_targets.unreachableCoins() > 0;
        QList<Cell> goals = m_targets.select(m_world.cellAt(m_world.initialState().player.feet), [&](Cell cell) {
            return m_targets.verdictOn(cell) == Verdict::No && m_targets.isCoin(cell) == lacksCoins;
        });
        std::optional<ReachabilityBound> afterRival;
        if (m_rivals && !lacksCoins) {
            goals = {m_rivals->to};
            afterRival = m_bound->after(m_rivals->from, m_budget);
        }

        const std::optional<ReachabilityBound> &bound = afterRival ? afterRival : m_bound;
        Grid reach(m_map.grid().size());
        if (bound && !bound->touchesTile(goals.first()))
            bound->markCells(reach);
        else
            reach = explore(m_world, m_targets, m_budget.share(4));
        m_blockedAt = findBlockage(m_search.footholds(), reach, goals, m_budget);
        m_reach = reach;
    }

    /// The quick and likely work comes first, and then whatever could use up all the time.
    void addExtras()
    {
        if (wants(Extra::Suggestion) && m_blockedAt)
            m_suggestions = suggestMends(m_map, *m_blockedAt, m_budget.share(4, 3));
        if (wants(Extra::Margin) && m_win) {
            const Polish polish = m_persistence == Persistence::Brief ? Polish::Rough : Polish::Full;
            const std::optional<PlayedRun> best = polished(m_world, m_search, *m_win, polish, m_budget.share(4, 3));
            m_isMarginInDoubt = !best;
            m_win = best.value_or(*m_win);
            if (m_world.physics().isArcade())
                m_win = guarded(m_world, *m_win, m_map.settings.controls, m_budget.share(4, 3));
            m_search.follow(m_win->inputs);
        }
        if (wants(Extra::Targets) && hasOpenTargets()) {
            touchTheRest(glance);
            if (hasOpenTargets())
                proveByBound();
            for (const Effort &effort : firstEfforts)
                touchTheRest(effort);
        }
        if (wants(Extra::Traps) && m_win)
            m_traps = findTraps(m_search.footholds(), m_targets, m_budget.share(2));
        if (wants(Extra::Reach))
            findReach();
        if (wants(Extra::Targets) && hasOpenTargets()) {
            proveExhaustively();
            for (const Effort &effort : laterEfforts)
                touchTheRest(effort);
        }
    }

    void touchTheRest(const Effort &effort)
    {
        if (const std::optional<Replay> win = m_search.touchTheRest(effort, m_budget))
            tryRun(*win);
    }

    void findReach()
    {
        // Where nothing changes, the bound is within a few pixels of the truth.
        const bool isStill = m_world.platforms().all().empty() && !m_world.hasUnknownTiles() && !m_world.hasStompables()
            && std::ranges::none_of(m_world.terrain().tiles(),
                                    [](const TerrainTile &tile) { return tile.traits.solidity == Solidity::Changing; });
        if (isStill)
            proveByBound();
        m_isReachComplete = isStill && m_bound;
        if (m_isReachComplete) {
            m_reach = Grid(m_map.grid().size());
            m_bound->markCells(m_reach);
        } else if (!m_blockedAt) {
            m_reach = explore(m_world, m_targets, m_budget.share(4));
        }
    }

    Message whyLost() const
    {
        if (const int coins = m_targets.unreachableCoins(); coins > 0 && m_search.needsAllCoins())
            return Message::tr("%n coin(s) cannot be reached.", nullptr, coins);
        if (!m_rivals)
            return Message::tr("No exit can be reached.");
        if (m_targets.isExit(m_rivals->to))
            return Message::tr("The exits need every coin, and there is no way to one from the coin at %1.")
                .arg(describeCell(m_map, m_rivals->from));
        return Message::tr("The coins at %1 and %2 cannot both be collected: there is no way from either to the other.")
            .arg(describeCell(m_map, m_rivals->from))
            .arg(describeCell(m_map, m_rivals->to));
    }

    Solution solution() const
    {
        Solution solution{.targets = m_targets.list(),
                          .reach = m_reach,
                          .isReachComplete = m_isReachComplete,
                          .traps = m_traps,
                          .suggestions = m_suggestions,
                          .blockedAt = m_blockedAt};
        if (m_win) {
            solution.winnable = Verdict::Yes;
            solution.explanation = Message::tr("The level can be won.");
            solution.run = Replay{m_budget.seed, m_win->inputs.stretches};

            if (!m_isMarginInDoubt)
                solution.margin = m_win->margin();
            solution.reliances = m_win->meter.reliances();
        } else if (isProvedLost()) {
            solution.winnable = Verdict::No;
            solution.explanation = whyLost();
            for (const TerrainTile &tile : m_world.terrain().tiles())
                solution.explanation = solution.explanation.then(tile.behaviour->hint(m_world, *tile.type));
        } else {
            solution.explanation = describeUndecided(m_budget);
        }
        return solution;
    }

    const Map &m_map;
    const Budget &m_budget;
    Persistence m_persistence;
    World m_world;
    Targets m_targets;
    WinSearch m_search;
    std::optional<ReachabilityBound> m_bound;
    std::optional<PlayedRun> m_win;
    std::optional<Link> m_rivals; ///< two goals that cannot both be had
    QList<Cell> m_traps;
    QList<Mend> m_suggestions;
    std::optional<Cell> m_blockedAt;
    Grid m_reach;
    bool m_isReachComplete = false;
    bool m_isMarginInDoubt = false; ///< the run is tight, but only for want of time to find a better one
};

} // namespace

Solution solveLevel(const Map &map, const Budget &budget, Persistence persistence)
{
    return LevelSolver(map, budget, persistence).solve();
}

} // namespace tw::platformer
