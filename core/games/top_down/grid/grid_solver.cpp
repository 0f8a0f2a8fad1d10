#include "core/games/top_down/grid/grid_solver.h"

#include "core/game/checks/common_checks.h"
#include "core/games/top_down/blockage.h"
#include "core/games/top_down/grid/grid_session.h"
#include "core/games/top_down/grid/timed_search.h"

namespace tw::top_down {

namespace {

/// Goes for the nearest thing that it needs, each time, and keeps off the tiles that are not known.
class Tour
{
public:
    Tour(const GridWorld &world, Cell start)
        : m_world(world), m_cell(start), m_progress(world.freshProgress()), m_visits(size_t(world.cellCount()))
    {
    }

    std::optional<Replay> walk(const Budget &budget)
    {
        for (int legs = 1; !m_world.winsAt(m_cell, m_progress); ++legs) {
            if (!goToNearestGoal() || (legs % 64 == 0 && budget.isSpent()) || 2 * m_steps.size() > Replay::longest)
                return std::nullopt;
        }
        // Keys are held as a person would hold them, unless that makes the run too long.
        const bool isHeld = m_steps.size() * GridSession::ticksPerStep < Replay::longest;
        Replay run;
        for (const Button button : std::as_const(m_steps)) {
            run.append({button}, isHeld ? GridSession::ticksPerStep : 1);
            if (!isHeld)
                run.append({});
        }
        return run;
    }

private:
    struct Visit
    {
        int leg = 0;
        int from = 0;
        Button by = Button::Down;
    };

    bool isGoal(Cell cell) const
    {
        return m_world.traitsAt(cell).isActor && m_world.at(cell).isWanted(m_world, m_progress, cell);
    }

    bool goToNearestGoal()
    {
        m_visits[size_t(m_world.indexOf(m_cell))].leg = ++m_leg;
        m_queue.assign(1, m_cell);
        for (size_t head = 0; head < m_queue.size(); ++head) {
            const Cell cell = m_queue[head];
            if (isGoal(cell)) {
                goTo(cell);
                return true;
            }
            for (const auto &[button, step] : directions) {
                const std::optional<Cell> next = m_world.enter(cell + step, m_progress);
                if (!next || m_world.isUnsafe(*next))
                    continue;
                if (Visit &visit = m_visits[size_t(m_world.indexOf(*next))]; visit.leg != m_leg) {
                    visit = {m_leg, m_world.indexOf(cell), button};
                    m_queue.push_back(*next);
                }
            }
        }
        return false;
    }

    void goTo(Cell goal)
    {
        const qsizetype before = m_steps.size();
        for (int index = m_world.indexOf(goal); index != m_world.indexOf(m_cell); index = m_visits[size_t(index)].from)
            m_steps.append(m_visits[size_t(index)].by);
        std::reverse(m_steps.begin() + before, m_steps.end());
        m_cell = goal;
        Events unheard;
        TickContext context{m_world, m_progress, unheard};
        m_world.at(goal).touch(context, goal);
    }

    const GridWorld &m_world;
    Cell m_cell;
    Progress m_progress;
    int m_leg = 0;
    std::vector<Visit> m_visits;
    std::vector<Cell> m_queue;
    QList<Button> m_steps;
};

void findRun(const GridWorld &world, Cell start, const Budget &budget, Solution &solution)
{
    solution.run = Tour(world, start).walk(budget);
    const bool meetsEnemies = solution.run && !world.enemies().isEmpty();
    if (meetsEnemies)
        solution.run = findTimedRun(world, start, budget);
    solution.winnable = solution.run ? Verdict::Yes : Verdict::Unknown;
    if (solution.run)
        solution.explanation = Message::tr("The level can be won.");
    else if (meetsEnemies)
        solution.explanation = Message::tr(
            "Everything can be reached, but no way past the enemies was found. Yours may move differently.");
    else
        solution.explanation = describeUndecided(budget);
}

} // namespace

Solution solveGrid(const Map &map, const Budget &budget)
{
    const GridWorld world(map);
    const QList<Cell> starts = findStarts(map.grid(), map.tiles());
    const std::vector<bool> mayReach = world.reachFrom(starts);
    const std::vector<bool> reaches = world.reachFrom(starts, &behaviours::unknown());

    Solution solution{.reach = Grid(map.grid().size()), .isReachComplete = true};
    const auto addTargets = [&](const char *kind, const std::vector<Cell> &cells) {
        int lost = 0;
        for (const Cell cell : cells) {
            const auto index = size_t(world.indexOf(cell));
            const Verdict atBest = mayReach[index] ? Verdict::Unknown : Verdict::No;
            solution.targets.append({kind, cell, reaches[index] ? Verdict::Yes : atBest});
            lost += int(!mayReach[index]);
        }
        return lost;
    };
    const int lostCoins = addTargets("coin", world.coins());
    const int lostExits = addTargets("exit", world.exits());

    solution.winnable = Verdict::No;
    if (solution.targets.isEmpty()) {
        solution.problem = noGoal;
        solution.explanation = Message::tr("The map has no exit and no coin.");
    } else if (lostCoins > 0) {
        solution.explanation = Message::tr("%n coin(s) cannot be reached.", nullptr, lostCoins);
    } else if (lostExits > 0 && lostExits == sizeOf(world.exits())) {
        solution.explanation = Message::tr("No exit can be reached.");
    } else {
        findRun(world, starts.first(), budget, solution);
    }

    const bool isLost = solution.winnable == Verdict::No && !solution.problem;
    for (int index = 0; index < world.cellCount() && (isLost || budget.extras.testFlag(Extra::Reach)); ++index)
        solution.reach.set(world.cellAt(index), reaches[size_t(index)] ? U'*' : emptyTile);
    if (isLost)
        solution.blockedAt =
            findBlockage(world, solution.reach, solution.unreachable(lostCoins > 0 ? "coin" : "exit"), budget);
    return solution;
}

} // namespace tw::top_down
