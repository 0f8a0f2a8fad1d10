#include "core/games/platformer/solver/exploration.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/win_search.h"

#include <QSet>

namespace tw::platformer {

Exploration::Exploration(const World &world, Targets &targets, const Budget &budget)
    : m_world(world), m_visited(QSize(world.terrain().width(), world.terrain().height()))
{
    constexpr Effort effort{{4, px(24), 32}, 80'000};
    RouteSearch search(world, targets,
                       {.from = world.initialState(), .goals = {}, .effort = effort, .isGuided = false});
    search.run(budget);

    const StateKeys keys(world, effort.resolution);
    for (int index = 0; index < search.stateCount(); ++index) {
        const State &state = search.stateAt(index);
        const Cell cell = world.cellAt(world.bodyOf(state).centre());
        m_visited.set(cell, U'*');
        if (world.terrain().contains(cell) && state.shots.isEmpty() && state.player.motion.rise == 0
            && isGrounded(world, state))
            m_standing.try_emplace({keys.progressOf(state), cell.row, cell.column}, state);
    }
}

QList<Cell> Exploration::findTraps(const Budget &budget) const
{
    QSet<Cell> trapped;
    QSet<Cell> free;
    std::optional<std::tuple<quint64, int, int>> nextToFree;
    for (const auto &[key, state] : m_standing) {
        const auto [progress, row, column] = key;
        const Cell cell{column, row};
        // A floor with a way out at one end is taken to have one all along. That can only hide a trap.
        if (!budget.isSpent() && key != nextToFree && !free.contains(cell)
            && ReachabilityBound::provesTrapped(m_world, state, budget)) {
            trapped.insert(cell);
        } else {
            free.insert(cell);
            nextToFree = {progress, row, column + 1};
        }
    }
    // With other keys, coins or gates, the same cell may have a way out.
    QList<Cell> traps = (trapped - free).values();
    std::sort(traps.begin(), traps.end());
    return traps;
}

} // namespace tw::platformer
