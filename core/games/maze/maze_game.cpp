#include "core/games/maze/maze_game.h"

#include "core/game/checks/common_checks.h"
#include "core/game/generate/braided_maze.h"
#include "core/games/maze/codes.h"

namespace tw::maze {
namespace {

/// The cells that the player can walk to, as a grid in which they are not empty.
Grid corridorsOf(const Board &board)
{
    Grid corridors(board.grid().size());
    const std::vector<bool> reached = board.reachableFrom(board.start());
    for (Cell cell; cell.row < board.height(); ++cell.row) {
        for (cell.column = 0; cell.column < board.width(); ++cell.column) {
            if (reached[size_t(board.indexOf(cell))])
                corridors.set(cell, board.legend().dot);
        }
    }
    return corridors;
}

Result<Edit> dotCorridors(const Board &board)
{
    if (!board.player())
        return Message::tr("Place the hero first: the corridors are those that the player can reach.");
    Edit edit;
    corridorsOf(board).forEachTile([&](Cell cell, Tile dot) {
        if (board.grid().at(cell) == emptyTile)
            edit.paint(cell, dot);
    });
    return edit;
}

Solution solveMaze(const Board &board, const TileTable &tiles)
{
    // A tile that we do not know is floor here, but may be a wall in the user's game.
    Grid walled = board.grid();
    board.grid().forEachTile([&](Cell cell, Tile tile) {
        if (!tiles.find(tile))
            walled.set(cell, board.legend().wall);
    });

    Solution solution{.reach = corridorsOf({walled, board.width(), board.legend()}), .isReachComplete = true};
    const QList<Cell> dots = board.dots();
    solution.targets.reserve(dots.size());
    int walledOff = 0;
    for (const Cell dot : dots) {
        const bool isReached = solution.reach.at(dot) != emptyTile;
        solution.targets.append({"dot", dot, isReached ? Verdict::Yes : Verdict::No});
        walledOff += int(!isReached);
    }
    solution.winnable = !dots.isEmpty() && walledOff == 0 ? Verdict::Yes : Verdict::No;
    if (dots.isEmpty()) {
        solution.problem = noGoal;
        solution.explanation = Message::tr("The maze has no dots.");
    } else if (walledOff > 0)
        solution.explanation = Message::tr("%n dot(s) cannot be reached.", nullptr, walledOff);
    else
        solution.explanation = Message::tr("Every dot can be reached. The monsters are left out.");
    return solution;
}

} // namespace

Grid starterMaze(const Legend &legend, QSize size)
{
    Grid grid(size);
    const bool hasBorder = size.width() > 3 && size.height() > 2;
    for (int row = 0; hasBorder && row < size.height(); ++row) {
        grid.set({0, row}, legend.wall, row == 0 || row == size.height() - 1 ? size.width() : 1);
        grid.set({size.width() - 1, row}, legend.wall);
    }
    grid.set({int(hasBorder), int(hasBorder)}, legend.dot);
    grid.set({size.width() / 2, size.height() / 2}, legend.player);
    return grid;
}

Grid generateMaze(const Legend &legend, std::u32string_view monsters, bool isSymmetric, QSize size, Seed seed)
{
    constexpr qsizetype cellsPerMonster = 40;
    Random random(seed);
    Grid grid = braidedMaze(size, {.wall = legend.wall, .floor = legend.dot, .isSymmetric = isSymmetric}, random);
    const auto nearestDot = [&](Cell aim) {
        return std::ranges::min(grid.find(legend.dot), {},
                                [&](Cell cell) { return (cell - aim).toPoint().manhattanLength(); });
    };
    const auto count = size_t(std::max<qsizetype>(grid.find(legend.dot).size() / cellsPerMonster, 1));
    for (const int row : {1, size.height() - 2}) {
        for (const int column : {1, size.width() - 2})
            grid.set({column, row}, legend.powerDot == 0 ? legend.dot : legend.powerDot);
    }
    grid.set(nearestDot({size.width() / 2, size.height() - 2}), legend.player);
    for (const Tile monster : monsters.substr(0, count))
        grid.set(nearestDot({size.width() / 2, size.height() / 4}), monster);
    return grid;
}

void checkMaze(const Map &map, const Board &board, Diagnostics &found, const Message &adviceIfNoStart)
{
    const auto advice = [](Tile) { return Message::tr("It is floor in play."); };
    checkUnknownTiles(map, codes::unknownTile.as(Severity::Warning), advice, found);
    checkStart(map, found, adviceIfNoStart);
    const std::optional<Cell> player = board.player();
    const std::vector<bool> reached = board.reachableFrom(player.value_or(Cell{-1, -1}));
    bool hasDots = false;
    map.grid().forEachTile([&](Cell cell, Tile tile) {
        if (!board.legend().isDot(tile) || !board.contains(cell))
            return;
        hasDots = true;
        if (!player || reached[size_t(board.indexOf(cell))])
            return;
        found.add(codes::unreachableDot, [&] {
            return Diagnostic{
                codes::unreachableDot, map.level.placeOf(cell),
                Message::tr("The dot at %1 is walled off, so the level cannot be won. Open a way to it, or erase it.")
                    .arg(describeCell(map, cell))};
        });
    });
    if (!hasDots)
        found.add({codes::noDots,
                   {map.level.placeOf({}).text},
                   Message::tr("The maze has no dots, so it cannot be won. Add some.")});
}

Command fillWithDots(BoardReader boardOf)
{
    return {"fill-dots", Message::tr("Fill Corridors with Dots"),
            [boardOf](const Map &map) { return dotCorridors(boardOf(map)); }};
}

Solver mazeSolver(BoardReader boardOf)
{
    return {[boardOf](const Map &map, const Budget &) { return solveMaze(boardOf(map), map.tiles()); }};
}

} // namespace tw::maze
