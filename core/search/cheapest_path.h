#pragma once

#include "core/game/interfaces/solution.h"

#include <QHash>
#include <QSet>

#include <queue>

namespace tw {

/// Dijkstra's search over cells, from any source to any goal. `forEachStep(cell, note, go)` calls
/// `go(next, cost, nextNote)` for each way on. A note is a cell that a path carries along, and starts as its source.
/// Empty if there is no path, or none within the budget and a million cells.
template <class Steps>
QList<Cell> cheapestPath(const QList<Cell> &sources, const QSet<Cell> &goals, const Budget &budget, Steps forEachStep)
{
    constexpr qsizetype mostCells = 1'000'000;
    struct Arrival
    {
        qint64 cost = 0;
        Cell cell;
        Cell from;
        Cell note;

        bool operator<(const Arrival &other) const
        {
            return std::tie(other.cost, other.cell, other.from) < std::tie(cost, cell, from);
        }
    };

    QHash<Cell, Cell> cameFrom;
    std::priority_queue<Arrival> open;
    for (const Cell source : sources)
        open.push({0, source, source, source});
    while (!open.empty() && cameFrom.size() < mostCells) {
        const Arrival here = open.top();
        open.pop();
        if (cameFrom.contains(here.cell))
            continue;
        cameFrom.insert(here.cell, here.from);
        if (cameFrom.size() % 8192 == 0 && budget.isSpent())
            break;
        if (goals.contains(here.cell)) {
            QList<Cell> path{here.cell};
            while (cameFrom[path.first()] != path.first())
                path.prepend(cameFrom[path.first()]);
            return path;
        }
        forEachStep(here.cell, here.note, [&](Cell next, int cost, Cell note) {
            if (!cameFrom.contains(next))
                open.push({here.cost + cost, next, here.cell, note});
        });
    }
    return {};
}

/// For want of a path: the cell of the reach that is nearest to a goal.
inline Cell nearestTo(Cell goal, const Grid &reach)
{
    std::optional<Cell> nearest;
    const auto distance = [goal](Cell cell) { return (cell - goal).toPoint().manhattanLength(); };
    reach.forEachTile([&](Cell cell, Tile) {
        if (!nearest || distance(cell) < distance(*nearest))
            nearest = cell;
    });
    return nearest.value_or(goal);
}

} // namespace tw
