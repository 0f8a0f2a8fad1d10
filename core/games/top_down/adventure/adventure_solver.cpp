#include "core/games/top_down/adventure/adventure_solver.h"

#include "core/game/checks/common_checks.h"
#include "core/games/top_down/adventure/run_search.h"
#include "core/games/top_down/adventure/walk_bound.h"
#include "core/games/top_down/adventure/wiring.h"
#include "core/games/top_down/blockage.h"

namespace tw::top_down {

namespace {

struct Win
{
    AdventureState end;
    Reliances reliances;
};

/// Nothing if these inputs do not win.
std::optional<Win> playToWin(const AdventureWorld &world, AdventureState state, const Replay &inputs)
{
    Reliances reliances;
    std::optional<Cell> looked;
    for (const Input input : inputs.inputs()) {
        if (state.outcome != Outcome::Playing)
            break;
        const Events events = step(world, state, input);
        if (events.contains(events::kill) || events.contains(events::switchFlip))
            reliances |= state.weapon == Weapon::Sword ? Reliance::Sword : Reliance::Boomerang;

        // A bat may also turn the boomerang back.
        const Cell cell = cellUnder(state.centre);
        if (reliances.testFlag(Reliance::Luck) || (std::exchange(looked, cell) == cell && !state.boomerang))
            continue;
        const auto mayMeet = [&](const Monster &monster) {
            const auto isNear = [&](Cell other) { return monster.behaviour->leavesToChance(monster, other); };
            return isNear(cell) || (state.boomerang && isNear(cellUnder(state.boomerang->centre.toPoint())));
        };
        reliances.setFlag(Reliance::Luck, std::ranges::any_of(world.monsters(), mayMeet));
    }
    return state.outcome == Outcome::Won && !state.hasMetUnknownTile ? std::optional(Win{state, reliances})
                                                                     : std::nullopt;
}

class AdventureSolver
{
public:
    AdventureSolver(const Map &map, const Budget &budget)
        : m_budget(budget), m_world(map, budget.seed), m_start(findStarts(map.grid(), map.tiles()).first()),
          m_initial(AdventureState::initial(m_world, m_start)), m_taken(m_initial.taken)
    {
    }

    Solution solve()
    {
        if (m_world.coins().empty() && m_world.exits().empty())
            return {.winnable = Verdict::No,
                    .explanation = Message::tr("The map has no exit and no crystal."),
                    .problem = noGoal};
        if (m_budget.hint && playToWin(m_world, m_initial, *m_budget.hint))
            m_run = m_budget.hint;
        if (!m_run || m_budget.extras.testFlag(Extra::Reach))
            m_bound = WalkBound::of(m_world, m_start, m_budget.share(2));

        // More time cannot help past a tile that is not known.
        const quint64 attempts = m_world.find(behaviours::unknown()).empty() ? std::numeric_limits<quint64>::max() : 4;
        for (quint64 attempt = 0; attempt < attempts && !m_run && !m_budget.isSpent(); ++attempt) {
            if (isLost())
                break;
            search(attempt, false, m_budget);
        }
        const bool leavesCrystals = isLost() || (m_run && !m_world.needsCoins());
        if (leavesCrystals && !m_world.coins().empty() && m_budget.extras.testFlag(Extra::Targets))
            search(0, true, m_budget.share(8));
        return solution();
    }

private:
    void search(quint64 attempt, bool onlyCollects, const Budget &budget)
    {
        constexpr qsizetype usualNodes = 30'000;
        RunSearch search(m_world, m_initial,
                         {attempt % 3 == 2 ? cellSide / 4 : cellSide / 2,
                          usualNodes * qsizetype(1 + attempt) + 20 * qsizetype(m_world.cellCount()), attempt,
                          onlyCollects});
        if (const std::optional<Replay> run = search.run(budget); !onlyCollects)
            m_run = run;
        m_taken |= search.taken();
    }

    bool isOutOfReach(Cell cell) const { return m_bound && !m_bound->touches(cell); }

    /// Of those that must be taken.
    int lostCrystals() const
    {
        const auto isLost = [this](Cell cell) { return isOutOfReach(cell); };
        return m_world.needsCoins() ? int(std::ranges::count_if(m_world.coins(), isLost)) : 0;
    }

    bool isLost() const
    {
        const std::vector<Cell> &exits = m_world.exits();
        return lostCrystals() > 0
            || (!exits.empty() && std::ranges::all_of(exits, [this](Cell cell) { return isOutOfReach(cell); }));
    }

    QList<Target> targets(const std::optional<Win> &win) const
    {
        QList<Target> targets;
        const auto add = [&](const char *kind, Cell cell, bool isReached) {
            const Verdict atBest = isOutOfReach(cell) ? Verdict::No : Verdict::Unknown;
            targets.append({kind, cell, isReached ? Verdict::Yes : atBest});
        };
        const QBitArray taken = win ? m_taken | win->end.taken : m_taken;
        for (int number = 0; const Cell crystal : m_world.coins())
            add("coin", crystal, taken.testBit(number++));
        for (const Cell exit : m_world.exits())
            add("exit", exit, win && m_world.bodyAt(win->end.centre).meets(m_world.hitboxOf(exit)));
        return targets;
    }

    Solution solution() const
    {
        const std::optional<Win> win = m_run ? playToWin(m_world, m_initial, *m_run) : std::nullopt;
        Solution solution{.targets = targets(win),
                          .run = m_run,
                          .reach = m_bound ? m_bound->cells() : Grid(),
                          .isReachComplete = m_bound && m_world.gates().empty()};
        if (win) {
            solution.winnable = Verdict::Yes;
            solution.explanation = Message::tr("The level can be won.");
            solution.reliances = win->reliances;
        } else if (const int lost = lostCrystals(); isLost()) {
            solution.winnable = Verdict::No;
            solution.explanation = lost > 0 ? Message::tr("%n crystal(s) cannot be reached.", nullptr, lost)
                                            : Message::tr("No exit can be reached.");
            solution.blockedAt =
                findBlockage(m_world, solution.reach, solution.unreachable(lost > 0 ? "coin" : "exit"), m_budget);
        } else {
            solution.explanation = describeUndecided(m_budget);
        }
        return solution;
    }

    const Budget &m_budget;
    AdventureWorld m_world;
    Cell m_start;
    AdventureState m_initial;
    QBitArray m_taken;
    std::optional<WalkBound> m_bound;
    std::optional<Replay> m_run;
};

Assumptions assumptionsOf(const Map &map)
{
    Assumptions assumptions{.figures = Assumptions::figuresOf(map)};
    if (map.format->isOwnGrid())
        return assumptions;
    const Wiring wiring = Wiring::of(map);
    for (const YamlNode &entry : wiring.unknownEntries.mid(0, limits::diagnosticsPerCode)) {
        assumptions.leftOut.append(entry.key());
        if (!entry.isScalar() || entry.parent() != map.level.header)
            assumptions.notUnderstood.append(Message::verbatim("“%1”").arg(entry.key()));
    }
    assumptions.leftOut.removeDuplicates();
    for (const Diagnostic &problem : wiring.problems) {
        if (problem.isError())
            assumptions.notUnderstood.append(Message::tr("the wiring on line %1").arg(problem.place.text.line + 1));
    }
    if (map.hasHeaderError())
        assumptions.notUnderstood.append(Message::tr("the header, which is not valid YAML"));
    return assumptions;
}

} // namespace

Solver adventureSolver()
{
    return {[](const Map &map, const Budget &budget) { return AdventureSolver(map, budget).solve(); }, assumptionsOf};
}

} // namespace tw::top_down
