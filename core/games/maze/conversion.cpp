#include "core/games/maze/conversion.h"

#include "core/formats/bit_rows/bit_rows.h"
#include "core/game/checks/common_checks.h"
#include "core/games/maze/ghost/ghost_maze.h"
#include "core/games/maze/monster/monster_maze.h"

namespace tw::maze {
namespace {

constexpr BitRowTiles bitRowTiles{ghostLegend.wall, ghostLegend.dot, ghostLegend.powerDot};

const Legend &legendOf(const Game &game)
{
    return &game == &ghostMaze() ? ghostLegend : monsterLegend;
}

Tile translated(Tile tile, const Legend &from, const Legend &to)
{
    if (tile == from.wall)
        return to.wall;
    if (tile == from.player)
        return to.player;
    if (from.isDot(tile))
        return to.dot;
    return from.isMonster(tile) ? to.monsters.front() : emptyTile;
}

bool hasTunnel(const Board &board)
{
    for (int row = 0; row < board.height(); ++row) {
        if (board.isFloor({0, row}) && board.isFloor({board.width() - 1, row}))
            return true;
    }
    for (int column = 0; column < board.width(); ++column) {
        if (board.isFloor({column, 0}) && board.isFloor({column, board.height() - 1}))
            return true;
    }
    return false;
}

Message tunnelNote()
{
    return Message::tr("Rows and columns that are open at both ends become tunnels. They work here, but Berkeley's own "
                       "game fails on them.");
}

/// The hero goes among the dots below the centre. Ghosts go in the house, then just above it.
void placeStarts(Grid &grid)
{
    constexpr int ghosts = 4;
    constexpr qint64 houseRadius = 3;
    const Board board(grid, grid.width(), ghostLegend);
    const Cell low{grid.width() / 2, grid.height() * 3 / 4};
    std::optional<Cell> player = board.nearest(low, [&](Cell cell) { return grid.at(cell) == ghostLegend.dot; });
    if (!player)
        player = board.nearest(low, [&](Cell cell) { return board.isFloor(cell); });
    if (!player)
        return;
    grid.set(*player, ghostLegend.player);

    const std::vector<bool> reached = board.reachableFrom(*player);
    const Cell centre{(grid.width() - 1) / 2, (grid.height() - 1) / 2};
    const auto isFree = [&](Cell cell) {
        return grid.at(cell) == emptyTile && squaredDistance(cell, *player) > houseRadius;
    };
    const auto isHouse = [&](Cell cell) {
        return isFree(cell) && !reached[size_t(board.indexOf(cell))]
            && squaredDistance(cell, centre) <= houseRadius * houseRadius;
    };
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        std::optional<Cell> cell = board.nearest(centre, isHouse);
        if (!cell)
            cell = board.nearest(centre + Cell{ghost % 2, -2},
                                 [&](Cell each) { return isFree(each) && reached[size_t(board.indexOf(each))]; });
        if (!cell)
            cell = board.nearest(centre + Cell{0, -2}, [&](Cell each) { return grid.at(each) == ghostLegend.dot; });
        if (cell)
            grid.set(*cell, ghostLegend.monsters.front());
    }
}

} // namespace

bool isMaze(const Game &game)
{
    return &game == &ghostMaze() || &game == &monsterMaze();
}

Converted convertMaze(const Map &map, MapType target)
{
    const Legend &from = legendOf(*map.game);
    const Legend &to = legendOf(*target.game);
    Grid grid(map.grid().size());
    map.grid().forEachTile([&](Cell cell, Tile tile) { grid.set(cell, translated(tile, from, to)); });

    Converted converted{mapOf(target, target.format->compose(grid))};
    const QMap<Tile, int> counts = countTiles(map.grid());
    const TileTable &fromTiles = map.tiles();
    const TileTable toTiles = converted.map.tiles();
    for (auto count = counts.begin(); count != counts.end(); ++count) {
        const Tile after = translated(count.key(), from, to);
        if (translated(after, to, from) != count.key()) {
            converted.notes.append(Message::tr("The target has no %1 (%2): %n became “%3”.", nullptr, *count)
                                       .arg(describeCharacter(count.key()))
                                       .arg(fromTiles.nameOf(count.key()))
                                       .arg(toTiles.nameOf(after)));
        }
    }
    if (hasTunnel(Board(grid, grid.width(), to)))
        converted.notes.append(to.wraps ? tunnelNote()
                                        : Message::tr("The target has no tunnels: open edges become dead ends."));
    converted.notes.append(to.wraps ? Message::tr("The target holds no level name and no code.")
                                    : Message::tr("The level was given a name and a code. Choose your own."));
    return converted;
}

Result<QByteArray> exportBitRows(const Grid &maze, const std::optional<QByteArray> &existing)
{
    // A cell holds one thing, so a start hides any dot that the rows being replaced have there.
    Grid whole = maze;
    if (const Result<Grid> old = readBitRows(existing.value_or(""), bitRowTiles); old && old->size() == maze.size()) {
        maze.forEachTile([&](Cell cell, Tile tile) {
            if ((tile == ghostLegend.player || ghostLegend.isMonster(tile)) && ghostLegend.isDot(old->at(cell)))
                whole.set(cell, old->at(cell));
        });
    }
    return writeBitRows(whole, bitRowTiles, existing);
}

Result<Converted> importBitRows(const QByteArray &python, MapType ghosts)
{
    Result<Grid> grid = readBitRows(python, bitRowTiles);
    if (!grid)
        return grid.failure();
    const qsizetype dots = grid->find(ghostLegend.dot).size();
    placeStarts(*grid);
    const int covered = int(dots - grid->find(ghostLegend.dot).size());
    Converted converted{
        mapOf(ghosts, ghosts.format->compose(*grid)),
        {Message::tr("Bit rows hold no starts, so the hero and the ghosts were placed for you.")
             .then(covered > 0 ? Message::tr("They take the place of %n dot(s).", nullptr, covered) : Message())}};
    if (hasTunnel(Board(*grid, grid->width(), ghostLegend)))
        converted.notes.append(tunnelNote());
    return converted;
}

} // namespace tw::maze
