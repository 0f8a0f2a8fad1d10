#include "core/game/game.h"
#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/blocks.h"

namespace tw::platformer {
namespace {

Cell stepTowards(Cell offset)
{
    if (std::abs(offset.column) >= std::abs(offset.row))
        return {offset.column < 0 ? -1 : 1, 0};
    return {0, offset.row < 0 ? -1 : 1};
}

/// Erases the block's arrows, except those that point the way to keep.
void eraseSeries(const Terrain &terrain, const std::vector<Cell> &block, std::optional<Cell> kept, Edit &edit)
{
    for (const Cell cell : block) {
        for (const Cell step : neighbourSteps) {
            const std::optional<Series> series = seriesAt(terrain, cell + step);
            if (!series || series->behind() != cell || series->step == kept)
                continue;
            for (int index = 0; index < series->length; ++index)
                edit.paint(series->at(index), emptyTile);
        }
    }
}

} // namespace

std::vector<Cell> blockAt(const Map &map, Cell cell)
{
    if (!TerrainTile::of(map.grid().at(cell), map.tiles()).traits.joinsBlocks)
        return {};
    return joinedCells(Terrain(map), cell);
}

Message describeCutPath(const Map &map, const Edit &edit)
{
    QVarLengthArray<Tile, 4> arrows;
    for (const TileType &type : map.tiles().rows) {
        if (static_cast<const Behaviour *>(type.behaviour)->traits().pathStep != Cell())
            arrows.append(type.tile);
    }
    // Whoever erases arrows, or brings others, has the path in mind.
    if (edit.reshape || std::ranges::any_of(edit.spans, [&](const Span &span) { return arrows.contains(span.tile); }))
        return {};
    for (const Span &span : edit.spans) {
        for (Cell cell = span.first; span.tile != map.settings.empty && cell.column < span.first.column + span.length;
             ++cell.column) {
            if (arrows.contains(map.grid().at(cell)))
                return Message::tr(
                           "This cuts a platform's path at %1, so it no longer goes as far. Undo brings the path back.")
                    .arg(describeCell(map, cell));
        }
    }
    return {};
}

Result<Edit> setPath(const Map &map, Cell from, Cell to)
{
    const Terrain terrain(map);
    const Cell step = stepTowards(to - from);
    const std::optional<Tile> arrow = map.tiles().firstOf(behaviours::path(step));
    if (!arrow || !terrain.at(from).traits.joinsBlocks)
        return Message::tr("Drag a block of grass, crates or lava to give it a path.");
    std::vector<Cell> block = joinedCells(terrain, from);
    Edit edit;
    if (from == to) {
        eraseSeries(terrain, block, std::nullopt, edit);
        return edit;
    }

    const int length = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    eraseSeries(terrain, block, step * -1, edit);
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
        if (room < length
            || TerrainTile::of(cleared.at(edge + step * (length + 1)), map.tiles()).traits.pathStep == step)
            continue;
        for (int index = 1; index <= length; ++index)
            edit.paint(edge + step * index, *arrow);
        return edit;
    }
    return Message::tr("There is no room for %n arrow(s) on that side of the block.", nullptr, length);
}

} // namespace tw::platformer
