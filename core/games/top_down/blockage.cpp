#include "core/games/top_down/blockage.h"

#include "core/search/cheapest_path.h"

namespace tw::top_down {
namespace {

/// Beside that of a free cell, which is 1. A wall is more likely to be meant than the others.
int costOf(const Board &board, const Grid &reach, Cell cell)
{
    constexpr int doorCost = 200;
    constexpr int dangerCost = 300;
    constexpr int wallCost = 500;
    const Traits &traits = board.traitsAt(cell);
    if (reach.at(cell) != emptyTile)
        return 1;
    if (traits.solidity != Solidity::None)
        return traits.solidity == Solidity::Always ? wallCost : doorCost;
    return traits.danger == Danger::None ? 1 : dangerCost;
}

/// It searches from the goals, since what lies beyond the reach is as a rule the smaller part.
Cell firstObstacleTo(const Board &board, const Grid &reach, const QList<Cell> &goals, const Budget &budget)
{
    QSet<Cell> rim;
    reach.forEachTile([&](Cell cell, Tile) {
        if (std::ranges::any_of(neighbourSteps, [&](Cell step) { return reach.at(cell + step) == emptyTile; }))
            rim.insert(cell);
    });
    const QList<Cell> way = cheapestPath(goals, rim, budget, [&](Cell cell, Cell, auto go) {
        for (const Cell step : neighbourSteps) {
            if (const Cell next = cell + step; board.grid().contains(next))
                go(next, costOf(board, reach, next), {});
        }
        go(board.portals().value(cell, cell), 1, {});
    });
    const auto obstacle =
        std::find_if(way.rbegin(), way.rend(), [&](Cell cell) { return costOf(board, reach, cell) > 1; });
    return obstacle == way.rend() ? nearestTo(goals.first(), reach) : *obstacle;
}

} // namespace

Cell findBlockage(const Board &board, const Grid &reach, QList<Cell> goals, const Budget &budget)
{
    constexpr int mostLocks = 4;
    Cell blockage = firstObstacleTo(board, reach, goals, budget);
    for (int locks = 0; locks < mostLocks && board.at(blockage).is(behaviours::lock()); ++locks) {
        goals.clear();
        std::ranges::copy_if(board.find(behaviours::key()), std::back_inserter(goals),
                             [&](Cell key) { return board.groupAt(key) == board.groupAt(blockage); });
        if (goals.isEmpty())
            break;
        blockage = firstObstacleTo(board, reach, goals, budget);
    }
    return blockage;
}

} // namespace tw::top_down
