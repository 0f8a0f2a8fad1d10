#include "core/games/top_down/adventure/adventure_solver.h"

#include "core/game/checks/common_checks.h"
#include "core/games/top_down/adventure/run_search.h"
#include "core/games/top_down/adventure/walk_bound.h"
#include "core/games/top_down/adventure/wiring.h"
#include "core/games/top_down/blockage.h"

namespace tw::top_down {

namespace {

/// What these inputs rely on. Nothing if they do not win.
std::optional<Reliances> playToWin(const AdventureWorld &world, AdventureState state, const Replay &inputs)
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
    return state.outcome == Outcome::Won && !state.hasMetUnknownTile ? std::optional(reliances) : std::nullopt;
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
        if (m_world.coins().empty())
            return {.winnable = Verdict::No, .explanation = Message::tr("The map has no crystal."), .problem = noGoal};
        if (m_budget.hint && playToWin(m_world, m_initial, *m_budget.hint))
            m_run = m_budget.hint;
        if (!m_run || m_budget.extras.testFlag(Extra::Reach))
            m_bound = WalkBound::of(m_world, m_start, m_budget.share(2));

        // More time cannot help past a tile that is not known.
        constexpr qsizetype usualNodes = 30'000;
        const quint64 attempts = m_world.find(behaviours::unknown()).empty() ? std::numeric_limits<quint64>::max() : 4;
        for (quint64 attempt = 0; attempt < attempts && !m_run && !m_budget.isSpent(); ++attempt) {
            const bool isLost = lostCrystals() > 0;
            if (isLost && (attempt > 0 || !m_budget.extras.testFlag(Extra::Targets)))
                break;
            RunSearch search(m_world, m_initial,
                             {attempt % 3 == 2 ? cellSide / 4 : cellSide / 2,
                              usualNodes * qsizetype(1 + attempt) + 20 * qsizetype(m_world.cellCount()), attempt});
            m_run = search.run(isLost ? m_budget.share(8) : m_budget);
            m_taken |= search.taken();
        }
        return solution();
    }

private:
    int lostCrystals() const
    {
        return m_bound ? int(std::ranges::count_if(m_world.coins(), [&](Cell cell) { return !m_bound->touches(cell); }))
                       : 0;
    }

    Solution solution() const
    {
        Solution solution{.run = m_run,
                          .reach = m_bound ? m_bound->cells() : Grid(),
                          .isReachComplete = m_bound && m_world.gates().empty()};
        for (int number = 0; const Cell crystal : m_world.coins()) {
            const bool isTaken = m_taken.testBit(number++) || m_run;
            const Verdict atBest = m_bound && !m_bound->touches(crystal) ? Verdict::No : Verdict::Unknown;
            solution.targets.append({"coin", crystal, isTaken ? Verdict::Yes : atBest});
        }
        if (m_run) {
            solution.winnable = Verdict::Yes;
            solution.explanation = Message::tr("The level can be won.");
            solution.reliances = playToWin(m_world, m_initial, *m_run).value_or(Reliances());
        } else if (const int lost = lostCrystals(); lost > 0) {
            solution.winnable = Verdict::No;
            solution.explanation = Message::tr("%n crystal(s) cannot be reached.", nullptr, lost);
            solution.blockedAt = findBlockage(m_world, solution.reach, solution.unreachable("coin"), m_budget);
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
    Assumptions assumptions;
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
