#include "core/games/maze/ghost/ghost_maze.h"

#include "core/formats/lay/lay_format.h"
#include "core/games/maze/codes.h"
#include "core/games/maze/ghost/ghost_session.h"
#include "core/games/maze/maze_game.h"

namespace tw::maze {
namespace {

Board ghostBoard(const Map &map)
{
    return {map.grid(), LayFormat::playedWidth(map.level), ghostLegend};
}

void checkGhostMaze(const Map &map, Diagnostics &found)
{
    const auto has = [&](Tile tile) { return !map.grid().find(tile).isEmpty(); };
    const bool isContest = has(U'1') && has(U'2') && !has(U'G');
    checkMaze(map, ghostBoard(map), found,
              isContest ? Message::tr("This looks like a layout of Berkeley's capture-the-flag contest, where “1” to "
                                      "“4” are the agents of two teams. That is another game: here they are ghosts.")
                        : Message());
}

TileTable ghostTiles()
{
    return {{TileType::of(ghostLegend.wall, wallBehaviour, {}, {"outline-wall", 0x3b6fd4, Joins::Outline}),
             TileType::of(ghostLegend.dot, dotBehaviour),
             TileType::of(ghostLegend.powerDot, dotBehaviour, Message::tr("Power dot"), {"power-dot", 0xffe9b0}),
             TileType::of(ghostLegend.player, playerBehaviour),
             TileType::of(U'G', monsterBehaviour, Message::tr("Any ghost"), {"ghost-any", 0xb9a5ff}),
             TileType::of(U'1', monsterBehaviour, Message::tr("Red ghost"), {"ghost-red", 0xff5252}),
             TileType::of(U'2', monsterBehaviour, Message::tr("Pink ghost"), {"ghost-pink", 0xff9ad5}),
             TileType::of(U'3', monsterBehaviour, Message::tr("Cyan ghost"), {"ghost-cyan", 0x4dd8e6}),
             TileType::of(U'4', monsterBehaviour, Message::tr("Orange ghost"), {"ghost-orange", 0xffab40})},
            0x0d1024,
            0x0d1024};
}

Simulation ghostSimulation()
{
    return {.start = [](const Map &map,
                        const Start &start) { return std::make_unique<GhostSession>(ghostBoard(map), start); },
            .help =
                Message::tr("Eat every dot and keep away from the ghosts. After a power dot you can eat them, until "
                            "just after they turn white.\n\n"
                            "Arrows or W, A, S, D: turn"),
            .insightsName = Message::tr("Monsters' targets"),
            .startsByItself = true,
            .options = {{GhostSession::scatterOption, Message::tr("Ghosts scatter to their corners at times")}}};
}

} // namespace

const Game &ghostMaze()
{
    static const Game game{
        .id = "ghost-maze",
        .name = Message::tr("Ghost maze"),
        .schema = {ghostTiles()},
        .generate = [](QSize size, Seed seed) { return generateMaze(ghostLegend, U"1234", true, size, seed); },
        .starter = [](QSize size, const TileTable &) { return starterMaze(ghostLegend, size); },
        .usualSize = {19, 21},
        .checks = {.level = checkGhostMaze, .codes = {codes::unreachableDot, codes::noDots}},
        .simulation = ghostSimulation(),
        .campaign = {.afterLastLevel = AfterLastLevel::Repeat},
        .solver = mazeSolver(ghostBoard),
        .commands = {fillWithDots(ghostBoard)},
    };
    return game;
}

} // namespace tw::maze
