#include "core/game/checks/shape_checks.h"

#include "core/game/game.h"

namespace tw {

namespace {

class Walls
{
public:
    explicit Walls(const Map &map) : m_grid(map.grid())
    {
        for (const TileType &type : map.tiles().rows) {
            if (type.behaviour->encloses)
                m_tiles.append(type.tile);
        }
    }

    bool has(Cell cell) const { return m_tiles.contains(m_grid.at(cell)); }

private:
    const Grid &m_grid;
    QVarLengthArray<Tile, 4> m_tiles;
};

void checkRectangle(const Map &map, Diagnostics &found)
{
    constexpr Code ragged = codes::raggedRow.as(Severity::Error);
    const int width = map.level.writtenLength(0);
    for (int row = 1; row < map.grid().height(); ++row) {
        const int length = map.level.writtenLength(row);
        if (length == width)
            continue;
        found.add(ragged, [&] {
            const Message what = length == 0
                ? Message::tr("There is a blank line between the rows. Remove it.")
                : Message::tr("This row has %n character(s) but the first has %1. Make them equal.", nullptr, length)
                      .arg(width);
            const bool endsInSpaces = length > map.grid().row(row).size();
            return Diagnostic{ragged, map.level.placeOf({std::min({length, width, map.grid().width() - 1}), row}),
                              what.then(endsInSpaces ? Message::tr("It ends in spaces, which count.") : Message())};
        });
    }
}

void reportLeak(const Map &map, Cell cell, const Message &message, Diagnostics &found)
{
    found.add(codes::notEnclosed, [&] {
        return Diagnostic{codes::notEnclosed, map.level.placeOf(cell), message.arg(describeCell(map, cell))};
    });
}

void checkBorder(const Map &map, Diagnostics &found)
{
    const Grid &grid = map.grid();
    const Walls walls(map);
    // Each row ends where it is written to end, so that one long row is not a leak in all the others.
    for (int row = 0; row < grid.height(); ++row) {
        const int last =
            map.settings.checks.testFlag(ShapeCheck::Rectangle) ? sizeOf(grid.row(row)) - 1 : grid.width() - 1;
        const int stride = row == 0 || row == grid.height() - 1 ? 1 : std::max(last, 1);
        for (Cell cell{0, row}; cell.column <= last; cell.column += stride) {
            if (!walls.has(cell))
                reportLeak(map, cell, Message::tr("The wall round the map has a gap at %1. Put a wall there."), found);
        }
    }
}

void checkEnclosed(const Map &map, Diagnostics &found)
{
    const Grid &grid = map.grid();
    const Walls walls(map);
    const std::vector<Cell> floor = spacesOfFloor(map);
    const auto isOutside = [&](Cell cell) {
        return grid.at(cell) == emptyTile && !std::binary_search(floor.begin(), floor.end(), cell);
    };
    grid.forEachTile([&](Cell cell, Tile) {
        if (!walls.has(cell) && std::ranges::any_of(neighbourSteps, [&](Cell step) { return isOutside(cell + step); }))
            reportLeak(map, cell, Message::tr("The floor at %1 is open to the outside. Close it with a wall."), found);
    });
}

} // namespace

std::vector<Cell> spacesOfFloor(const Map &map)
{
    if (!map.settings.hasSpacesAsFloor)
        return {};
    const Grid &grid = map.grid();
    const CellRect withRim = grid.bounds().adjusted(-1, -1, 1, 1);
    std::vector<bool> isOutside(size_t(withRim.width()) * size_t(withRim.height()));
    const auto indexOf = [&](Cell cell) {
        return size_t(cell.row + 1) * size_t(withRim.width()) + size_t(cell.column + 1);
    };
    for (std::vector<Cell> open{{-1, -1}}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell step : neighbourSteps) {
            const Cell next = cell + step;
            if (withRim.contains(next.toPoint()) && !isOutside[indexOf(next)] && grid.at(next) == emptyTile) {
                isOutside[indexOf(next)] = true;
                open.push_back(next);
            }
        }
    }
    std::vector<Cell> floor;
    for (Cell cell; cell.row < grid.height(); ++cell.row) {
        for (cell.column = 0; cell.column < grid.width(); ++cell.column) {
            if (grid.at(cell) == emptyTile && !isOutside[indexOf(cell)])
                floor.push_back(cell);
        }
    }
    return floor;
}

void checkShape(const Map &map, Diagnostics &found)
{
    const ShapeChecks checks = map.grid().size().isEmpty() ? ShapeChecks() : map.settings.checks;
    if (checks.testFlag(ShapeCheck::Rectangle))
        checkRectangle(map, found);
    if (checks.testFlag(ShapeCheck::Border))
        checkBorder(map, found);
    if (checks.testFlag(ShapeCheck::Enclosed))
        checkEnclosed(map, found);
}

} // namespace tw
