#include "core/game/checks/common_checks.h"

#include "core/game/game.h"
#include "core/level/tile_memo.h"

namespace tw {

QList<Cell> findStarts(const Grid &grid, const TileTable &tiles)
{
    QList<Cell> starts;
    for (const TileType &type : tiles.rows) {
        if (type.is(Behaviour::Role::Start))
            starts += grid.find(type.tile);
    }
    return starts;
}

void checkStart(const Map &map, Diagnostics &found, const Message &adviceIfMissing)
{
    const QList<Cell> starts = findStarts(map.grid(), map.tiles());
    if (const std::optional<Cell> cell = map.walledStart) {
        found.add({codes::noStart, map.level.placeOf(*cell),
                   Message::tr("The start, at %1, is in a wall. Erase the wall, or paint the start elsewhere.")
                       .arg(describeCell(map, *cell))});
    } else if (starts.isEmpty()) {
        const QList<TileType> &rows = map.tiles().rows;
        const auto start =
            std::ranges::find_if(rows, [](const TileType &type) { return type.is(Behaviour::Role::Start); });
        Message message =
            Message::tr("The map has no start, and no tile of the project is one. Give a tile “is: start”.");
        if (start != rows.end() && start->tile == placedStartTile)
            message = Message::tr(
                "The map has no start. Give a tile “is: start” or, if your code places the player, paint the "
                "start in the editor or write “start: [x, y]” in tilewright.yaml.");
        else if (start != rows.end())
            message =
                Message::tr("The map has no start. Put one “%1” where the player begins.").arg(toString(start->tile));
        found.add({codes::noStart, {map.level.placeOf({}).text}, message.then(adviceIfMissing)});
    }
    if (starts.size() < 2)
        return;
    for (const Cell cell : starts) {
        found.add(codes::multipleStarts, [&] {
            return Diagnostic{codes::multipleStarts, map.level.placeOf(cell),
                              Message::tr("The map has %2 starts, and one is at %1. Keep one and erase the rest.")
                                  .arg(describeCell(map, cell))
                                  .arg(starts.size())};
        });
    }
}

void checkUnknownTiles(const Map &map, Code code, const TileAdvice &advice, Diagnostics &found)
{
    QMap<Tile, int> unknown = countTiles(map.grid());
    for (const TileType &info : map.tiles().rows)
        unknown.remove(info.tile);
    for (int row = 0; row < map.grid().height() && !unknown.isEmpty(); ++row) {
        for (Cell cell{0, row}; cell.column < map.grid().row(row).size(); ++cell.column) {
            const Tile tile = map.grid().at(cell);
            const int count = unknown.take(tile);
            if (count == 0)
                continue;
            found.add(code, [&] {
                const Message what = count == 1
                    ? Message::tr("The map has %1 at %2, which is not a tile.")
                    : Message::tr("The map has %1 at %2, which is not a tile. It appears %3 times.");
                return Diagnostic{
                    code, map.level.placeOf(cell),
                    what.arg(describeCharacter(tile)).arg(describeCell(map, cell)).arg(count).then(advice(tile))};
            });
        }
    }
}

void checkCounts(const Map &map, Diagnostics &found)
{
    for (const TileType &type : map.tiles().rows) {
        const TileCount allowed = type.count;
        if (allowed.least == 0 && allowed.most == TileCount().most)
            continue;
        const QList<Cell> cells = map.grid().find(type.tile);
        const int count = sizeOf(cells);
        if (allowed.allows(count))
            continue;

        Message rule = Message::tr("It needs at least %1.").arg(allowed.least);
        if (allowed.least == allowed.most)
            rule = (allowed.mayBeAbsent ? Message::tr("It must have none or %1.")
                                        : Message::tr("It must have exactly %1."))
                       .arg(allowed.most);
        else if (count > allowed.most)
            rule = Message::tr("It may have at most %1.").arg(allowed.most);
        const Place place = cells.isEmpty() ? Place{map.level.placeOf({}).text}
                                            : map.level.placeOf(cells[std::min(count - 1, allowed.most)]);
        found.add({codes::tileCount, place,
                   Message::tr("The map has %1 of “%2” (%3).")
                       .arg(count)
                       .arg(toString(type.tile))
                       .arg(type.name)
                       .then(rule)});
    }
}

QMap<Tile, int> countTiles(const Grid &grid)
{
    TileMemo<int> memo;
    grid.forEachTile([&](Cell, Tile tile) { ++memo.at(tile, [](Tile) { return 0; }); });
    QMap<Tile, int> counts;
    for (const auto &[tile, count] : memo.all())
        counts.insert(tile, count);
    return counts;
}

} // namespace tw
