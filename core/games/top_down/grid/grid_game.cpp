#include "core/games/top_down/grid/grid_game.h"

#include "core/game/checks/common_checks.h"
#include "core/game/checks/shape_checks.h"
#include "core/game/generate/braided_maze.h"
#include "core/games/top_down/grid/grid_session.h"
#include "core/games/top_down/grid/grid_solver.h"

namespace tw::top_down {

namespace {

constexpr Code unreachableTile{"unreachable-tile"};
constexpr Code coinBehindExit{"coin-behind-exit", Severity::Warning};
constexpr Code leadingBlankLine{"leading-blank-line", Severity::Warning};

TileTable berTiles()
{
    TileType coin = TileType::of(U'C', behaviours::coin());
    coin.count = {1};
    TileType exit = TileType::of(U'E', behaviours::exit());
    exit.count = {1, 1};
    // The background is the floor, so that it also lies under the other tiles.
    constexpr quint32 sand = 0xe9e2d0;
    return {{TileType::of(U'1', behaviours::wall()), TileType::of(U'0', behaviours::floor(), {}, {"blank", sand}), coin,
             exit, TileType::of(U'P', behaviours::start())},
            sand,
            0x2b2925};
}

/// The exit is the furthest cell from the start, so that nothing lies behind it.
Grid generateBer(QSize size, Seed seed)
{
    constexpr int cellsPerCoin = 12;
    Random random(seed);
    Grid grid = braidedMaze(size, {.wall = U'1', .floor = U'0', .deadEndsKept = 40}, random);
    QList<Cell> cells = cellsByDistance(grid, U'0', {1, 1});
    grid.set(cells.takeFirst(), U'P');
    grid.set(cells.takeLast(), U'E');
    for (int coins = 1 + sizeOf(cells) / cellsPerCoin; coins > 0; --coins)
        grid.set(cells[random.below(sizeOf(cells))], U'C');
    return grid;
}

/// A game that has a picture of its floor draws its trees and coins on that.
void layFloor(Map &map)
{
    TileTable &tiles = map.settings.tiles;
    const TileType *floor = tiles.find(tiles.firstOf(behaviours::floor()).value_or(emptyTile));
    if (floor && floor->look.picture && floor->look.scale == 0)
        tiles.underlay = floor->tile;
}

/// In a map that must be enclosed, an empty cell is the void outside.
Tile floorUnderStart(const Map &map)
{
    const bool isEnclosed = map.settings.checks.testFlag(ShapeCheck::Enclosed);
    return isEnclosed ? map.tiles().firstOf(behaviours::floor()).value_or(emptyTile) : emptyTile;
}

void checkReach(const Map &map, Diagnostics &found)
{
    const QList<Cell> starts = findStarts(map.grid(), map.tiles());
    if (!map.settings.checks.testFlag(ShapeCheck::Reachable) || starts.isEmpty())
        return;
    const GridWorld world(map);
    const auto report = [&](Code code, Cell cell, const Message &message) {
        found.add(code, [&] {
            return Diagnostic{code, map.level.placeOf(cell),
                              message.arg(map.tiles().nameOf(map.grid().at(cell))).arg(describeCell(map, cell))};
        });
    };
    const std::vector<bool> beforeExit = world.reachFrom(starts, &behaviours::exit());
    std::optional<std::vector<bool>> anyhow;
    for (const std::vector<Cell> *goals : {&world.coins(), &world.exits()}) {
        for (const Cell goal : *goals) {
            const auto index = size_t(world.indexOf(goal));
            if (beforeExit[index])
                continue;
            if (!anyhow)
                anyhow = world.reachFrom(starts);
            if (!(*anyhow)[index])
                report(unreachableTile, goal,
                       Message::tr("%1 at %2 cannot be reached. Open a way to it, or erase it."));
            else if (goals == &world.coins())
                report(coinBehindExit, goal,
                       Message::tr("%1 at %2 can be reached only across the exit, which many games make a wall."));
        }
    }
}

/// Where floor has a character, a space between tiles is a slip.
void checkSpaces(const Map &map, Diagnostics &found)
{
    for (int row = 0; row < map.grid().height(); ++row) {
        if (const Cell cell{int(map.grid().row(row).indexOf(emptyTile)), row}; cell.column >= 0)
            return found.add({codes::unknownTile, map.level.placeOf(cell),
                              Message::tr("The map has a space at %1, which is not a tile. Floor is “%2”.")
                                  .arg(describeCell(map, cell))
                                  .arg(toString(map.settings.empty))});
    }
}

/// What reads as meant here, and what the loaders of .ber files refuse.
void checkBerWriting(const Map &map, Diagnostics &found)
{
    const Level &level = map.level;
    if (const int blankLines = level.rowOrigins.first().line; blankLines > 0)
        found.add({leadingBlankLine,
                   {},
                   Message::tr("There is a blank line above the rows, which a loader takes for a row. Remove it."),
                   Fix::Safe},
                  [blankLines](Text &text) { text.replace(0, blankLines, {}); });

    for (int row = 0; row < level.grid.height(); ++row) {
        if (level.writtenLength(row) == level.grid.row(row).size())
            return;
    }
    found.add({codes::trailingSpace,
               {level.placeOf({sizeOf(level.grid.row(0)), 0}).text},
               Message::tr("Every row ends in a space, which a loader takes for a cell. Remove the spaces."),
               Fix::Safe},
              [origins = level.rowOrigins](Text &text) {
                  for (const TextPosition origin : origins)
                      text.setLine(origin.line, withoutTrailingSpaces(text.line(origin.line)));
              });
}

Overlay gridOverlay(const Map &map)
{
    const auto isDrawnOver = [](const TileType &type) {
        return type.behaviour == &behaviours::portal()
            || static_cast<const Behaviour *>(type.behaviour)->traits().isMonster;
    };
    if (std::ranges::none_of(map.tiles().rows, isDrawnOver))
        return {};
    const GridWorld world(map);
    const QList<Cell> starts = findStarts(map.grid(), map.tiles());
    const std::optional<Cell> start = starts.isEmpty() ? std::nullopt : std::optional(starts.first());
    return {world.portalTies() + routesOf(world, world.enemies(), start), {}};
}

} // namespace

Game gridGame()
{
    using namespace behaviours;
    return {.id = "grid",
            .name = Message::tr("Grid game"),
            .movement = Message::tr("Step from cell to cell"),
            .schema = {.tiles = berTiles(),
                       .behaviours = {&wall(), &floor(), &coin(), &behaviours::exit(), &start(), &hazard(), &key(),
                                      &lock(), &portal(), &door(), &patroller(), &stalker(), &decoration(), &unknown()},
                       .game = "grid"},
            .finishSettings = layFloor,
            .starter = starterRoom,
            .usualSize = {15, 9},
            .underStart = floorUnderStart,
            .checks = {.level =
                           [](const Map &map, Diagnostics &found) {
                               checkTiles(map, found);
                               checkReach(map, found);
                           },
                       .codes = {codes::tileCount, codes::notEnclosed, unreachableTile, coinBehindExit}},
            .simulation = {[](const Map &map, const Start &begin) { return std::make_unique<GridSession>(map, begin); },
                           Message::tr("Take every coin, and then reach the exit.\n\nArrows or W, A, S, D: step")},
            .solver = Solver{solveGrid},
            .guides = Guides{gridOverlay, [](const Map &) { return QSet<Cell>(); }}};
}

Game berGame()
{
    Game game = gridGame();
    game.name = Message::tr("so_long .ber map");
    game.schema.empty = U'0';
    game.schema.likelyBehaviourOf = [](Tile tile) {
        return QChar::isLetter(tile) ? &behaviours::patroller() : nullptr;
    };
    game.generate = generateBer;
    game.schema.checks = ShapeCheck::Rectangle | ShapeCheck::Border | ShapeCheck::Reachable;
    game.checks.level = [shared = game.checks.level](const Map &map, Diagnostics &found) {
        shared(map, found);
        checkSpaces(map, found);
    };
    game.checks.writing = checkBerWriting;
    game.checks.codes += {leadingBlankLine, codes::trailingSpace};
    return game;
}

} // namespace tw::top_down
