#include "core/games/platformer/solver/exploration.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/reachability_bound.h"

#include <map>

namespace tw::platformer {
namespace {

constexpr Effort wandering{{4, px(24), 32}, 80'000};

bool hasChangingTiles(const World &world)
{
    return std::ranges::any_of(world.terrain().tiles(),
                               [](const TerrainTile &tile) { return tile.traits.solidity == Solidity::Changing; });
}

/// Where a level may end: at its edges, and by whatever wins or kills.
QList<Cell> endsOf(const Footholds &footholds)
{
    const World &world = footholds.world();
    const CellRect &area = footholds.area();
    QList<Cell> ends;
    for (int row = area.top(); row <= area.bottom(); ++row)
        ends += {{area.left(), row}, {area.right(), row}};
    for (Cell cell{0, area.bottom()}; cell.column < area.right(); ++cell.column) {
        if (!footholds.isBarred(cell) && world.terrain().at(cell).traits.solidity == Solidity::None)
            ends.append(cell);
    }
    const Behaviour &goal = world.hasExits() ? behaviours::exit() : behaviours::coin();
    world.terrain().forEach(
        [&](const TerrainTile &tile) { return tile.is(goal) || tile.traits.isDeadly || tile.traits.isMonster; },
        [&](Cell cell) { ends.append(cell); });
    return ends;
}

/// For each cell, whether a way seems to lead from it to an end, with every gate and lock shut.
std::vector<bool> findWaysOut(const Footholds &footholds)
{
    const Terrain &terrain = footholds.world().terrain();
    std::vector<bool> leadsOut(footholds.cellCount());
    QList<Cell> open = endsOf(footholds);
    for (const Cell end : std::as_const(open))
        leadsOut[footholds.indexOf(end)] = true;
    while (!open.isEmpty()) {
        const Cell cell = open.takeLast();
        for (const Cell step : neighbourSteps) {
            const Cell from = cell + step;
            if (!footholds.contains(from) || leadsOut[footholds.indexOf(from)] || footholds.isBarred(from))
                continue;
            const bool isFloor = step.row < 0 && terrain.at(cell).traits.solidity == Solidity::FromAbove;
            if (terrain.at(from).traits.solidity != Solidity::Changing && !isFloor
                && (step.row <= 0 || footholds.mayRiseFrom(from))) {
                leadsOut[footholds.indexOf(from)] = true;
                open.append(from);
            }
        }
    }
    return leadsOut;
}

/// The footholds that are worth a search and a proof. Most levels have none.
QList<Cell> findSuspects(const Footholds &footholds, const Budget &budget)
{
    const World &world = footholds.world();
    const std::vector<bool> leadsOut = findWaysOut(footholds);
    const DistanceField fromStart(footholds, {world.cellAt(world.bodyOf(world.initialState()).centre())});
    const bool mayChange = hasChangingTiles(world);
    QList<Cell> suspects;
    for (Cell cell; cell.row < world.terrain().height() && !budget.isSpent(); ++cell.row) {
        std::optional<bool> isFloorSuspect;
        for (cell.column = 0; cell.column < world.terrain().width(); ++cell.column) {
            if (!footholds.isFoothold(cell) || leadsOut[footholds.indexOf(cell)] || !fromStart.isConnected(cell))
                isFloorSuspect.reset();
            else if (!isFloorSuspect)
                isFloorSuspect = mayChange || world.hasSlopes()
                    || ReachabilityBound::provesTrapped(world, world.initialState(cell), budget);
            if (isFloorSuspect.value_or(false))
                suspects.append(cell);
        }
    }
    return suspects;
}

} // namespace

Grid explore(const World &world, Targets &targets, const Budget &budget)
{
    RouteSearch search(world, targets, {.from = world.initialState(), .goals = {}, .effort = wandering});
    search.run(budget);
    Grid visited(QSize(world.terrain().width(), world.terrain().height()));
    for (int index = 0; index < search.stateCount(); ++index)
        visited.set(world.cellAt(world.bodyOf(search.stateAt(index)).centre()), U'*');
    return visited;
}

QList<Cell> findTraps(const Footholds &footholds, Targets &targets, const Budget &budget)
{
    const World &world = footholds.world();
    const QList<Cell> suspects = findSuspects(footholds, budget);
    if (suspects.isEmpty())
        return {};

    // Where tiles change, it has to find the other ways of arriving too.
    Guide guide(footholds, suspects);
    const QSet<Cell> isSuspect(suspects.begin(), suspects.end());
    Effort effort = wandering;
    effort.mostNodes /= hasChangingTiles(world) ? 1 : 8;
    RouteSearch search(world, targets, {.from = world.initialState(), .goals = {}, .effort = effort, .guide = &guide});
    search.run(budget.share(2));

    // A state at rest for each progress made and each cell, by row and column.
    const StateKeys keys(world, effort.resolution);
    std::map<std::tuple<quint64, int, int>, const State *> standing;
    for (int index = 0; index < search.stateCount(); ++index) {
        const State &state = search.stateAt(index);
        const Cell cell = world.cellAt(world.bodyOf(state).centre());
        if (isSuspect.contains(cell) && state.shots.isEmpty() && state.player.motion.rise == 0
            && isGrounded(world, state))
            standing.try_emplace({keys.progressOf(state), cell.row, cell.column}, &state);
    }

    QSet<Cell> trapped;
    QSet<Cell> free;
    std::optional<std::tuple<quint64, int, int>> nextToFree;
    for (const auto &[key, state] : standing) {
        const auto [progress, row, column] = key;
        const Cell cell{column, row};
        // A floor with a way out at one end is taken to have one all along. That can only hide a trap.
        if (!budget.isSpent() && key != nextToFree && !free.contains(cell)
            && ReachabilityBound::provesTrapped(world, *state, budget)) {
            trapped.insert(cell);
        } else {
            free.insert(cell);
            nextToFree = {progress, row, column + 1};
        }
    }

    // With other keys or gates, the same cell may have a way out.
    QList<Cell> traps = (trapped - free).values();
    std::sort(traps.begin(), traps.end());
    return traps;
}

} // namespace tw::platformer
