#include "core/level/shapes.h"

namespace tw {

QList<Cell> lineBetween(Cell from, Cell to)
{
    const Cell distance = to - from;
    const int steps = std::max(std::abs(distance.column), std::abs(distance.row));
    QList<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.append(from + Cell::fromPoint(distance.toPoint() * (double(step) / steps)));
    return cells;
}

Edit replacementOf(const Grid &grid, Tile from, Tile to, CellRect area)
{
    Edit edit;
    area &= grid.bounds();
    for (Cell cell{0, area.top()}; cell.row <= area.bottom(); ++cell.row) {
        for (cell.column = area.left(); cell.column <= area.right(); ++cell.column) {
            if (grid.at(cell) == from)
                edit.paint(cell, to);
        }
    }
    return edit;
}

QList<Span> floodFrom(const Grid &grid, Cell seed)
{
    const Tile tile = grid.at(seed);
    std::vector<bool> taken(size_t(grid.width()) * size_t(grid.height()));
    const auto indexOf = [&](Cell cell) { return qsizetype(cell.row) * grid.width() + cell.column; };
    const auto matches = [&](Cell cell) { return grid.contains(cell) && grid.at(cell) == tile; };

    QList<Span> spans;
    // Takes the whole run through `cell`, and returns the column after it.
    const auto takeRun = [&](Cell cell) {
        int end = cell.column;
        while (matches({cell.column - 1, cell.row}))
            --cell.column;
        while (matches({end, cell.row}))
            ++end;
        std::fill_n(taken.begin() + indexOf(cell), end - cell.column, true);
        spans.append({cell, end - cell.column, tile});
        return end;
    };

    if (grid.contains(seed))
        takeRun(seed);
    // The list grows as it is gone through.
    for (qsizetype next = 0; next < spans.size();) {
        const Span span = spans[next++];
        for (const int row : {span.first.row - 1, span.first.row + 1}) {
            for (Cell cell{span.first.column, row}; cell.column < span.first.column + span.length; ++cell.column) {
                if (matches(cell) && !taken[size_t(indexOf(cell))])
                    cell.column = takeRun(cell);
            }
        }
    }
    std::sort(spans.begin(), spans.end(), [](const Span &a, const Span &b) { return a.first < b.first; });
    return spans;
}

} // namespace tw
