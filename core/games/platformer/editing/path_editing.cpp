#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/sim/blocks.h"

namespace tw::platformer {
namespace {

Kind arrowTowards(Cell offset)
{
    if (std::abs(offset.column) >= std::abs(offset.row))
        return offset.column < 0 ? Kind::ArrowLeft : Kind::ArrowRight;
    return offset.row < 0 ? Kind::ArrowUp : Kind::ArrowDown;
}

/// Erases the block's arrows, except those of the kind to keep.
void eraseSeries(const Terrain &terrain, const std::vector<Cell> &block, std::optional<Kind> kept, Edit &edit)
{
    for (const Cell cell : block) {
        for (const Cell step : neighbourSteps) {
            const std::optional<Series> series = seriesAt(terrain, cell + step);
            if (!series || series->behind() != cell || series->arrow == kept)
                continue;
            for (int index = 0; index < series->length; ++index)
                edit.paint(series->at(index), emptyTile);
        }
    }
}

} // namespace

Result<Edit> setPath(const Map &map, Cell from, Cell to)
{
    const Terrain terrain(map);
    if (map.isBasic() || !joinsBlocks(terrain.at(from)))
        return Message::tr("Drag a block of grass, crates or lava to give it a path.");
    std::vector<Cell> block = joinedCells(terrain, from);
    Edit edit;
    if (from == to) {
        eraseSeries(terrain, block, std::nullopt, edit);
        return edit;
    }

    const Kind arrow = arrowTowards(to - from);
    const Cell step = stepOf(arrow);
    const int length = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    eraseSeries(terrain, block, arrowTowards(from - to), edit);
    const Grid cleared = edit.appliedTo(map.grid());

    // The arrows may start at any edge of the block that has room; the nearest to the drag is best.
    std::ranges::stable_sort(block, {}, [&](Cell cell) {
        return std::abs(step.column != 0 ? cell.row - from.row : cell.column - from.column);
    });
    for (const Cell edge : block) {
        int room = 0;
        while (room < length && cleared.contains(edge + step * (room + 1))
               && cleared.at(edge + step * (room + 1)) == emptyTile)
            ++room;
        if (room < length || cleared.at(edge + step * (length + 1)) == tileOf(arrow))
            continue;
        for (int index = 1; index <= length; ++index)
            edit.paint(edge + step * index, tileOf(arrow));
        return edit;
    }
    return Message::tr("There is no room for %n arrow(s) on that side of the block.", nullptr, length);
}

} // namespace tw::platformer
