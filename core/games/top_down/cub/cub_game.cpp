#include "core/games/top_down/cub/cub_game.h"

#include "core/game/generate/braided_maze.h"
#include "core/games/top_down/cub/scene_look.h"
#include "core/games/top_down/cub/scene_settings.h"
#include "core/games/top_down/cub/walk_session.h"
#include "core/games/top_down/grid/grid_game.h"

namespace tw::top_down {
namespace {

TileTable cubTiles()
{
    const auto facing = [](Tile tile, const Message &name, const QString &way, Tile across, Tile upDown) {
        TileType type = TileType::of(tile, behaviours::start(), name,
                                     {"first-person-start-" + way, behaviours::start().look.colour});
        type.mirroredAcross = across;
        type.mirroredUpDown = upDown;
        return type;
    };
    const quint32 floorColour = behaviours::floor().look.colour;
    return {{TileType::of(U'1', behaviours::wall()),
             TileType::of(U'0', behaviours::floor(), {},
                          {.sprite = "tinted-floor", .colour = floorColour, .tint = floorColour}),
             facing(U'N', Message::tr("North start"), "north", 0, U'S'),
             facing(U'S', Message::tr("South start"), "south", 0, U'N'),
             facing(U'E', Message::tr("East start"), "east", U'W', 0),
             facing(U'W', Message::tr("West start"), "west", U'E', 0)},
            0x1b1e26,
            0x0c0d11};
}

/// The player starts in a corner, and looks down a corridor.
Grid generateScene(QSize size, Seed seed)
{
    Random random(seed);
    Grid grid = braidedMaze(size, {.wall = U'1', .floor = U'0', .deadEndsKept = 50}, random);
    grid.set({1, 1}, grid.at({2, 1}) == U'0' ? U'E' : U'S');
    return grid;
}

/// A replay holds steps from cell to cell, and so is played from above.
std::unique_ptr<Session> startScene(const Map &map, const Start &start)
{
    if (start.isLive)
        return std::make_unique<WalkSession>(map, start);
    return std::make_unique<GridSession>(map, start);
}

} // namespace

Game cubGame()
{
    Game game = gridGame();
    game.name = Message::tr("cub3D .cub scene");
    game.hasGoal = false;
    game.schema.tiles = cubTiles();
    game.schema.checks = ShapeCheck::Enclosed;
    game.schema.groups = {cub::dialectParameters()};
    game.schema.likelyBehaviourOf = [](Tile tile) { return tile == U'D' ? &behaviours::door() : nullptr; };
    game.finishSettings = [](Map &map) { map.settings.hasSpacesAsFloor = cub::takesSpacesAsFloor(map.settings); };
    game.dress = cub::tintTiles;
    game.allowancesFor = cub::allowancesFor;
    game.generate = generateScene;
    game.checks.level = [shared = game.checks.level](const Map &map, Diagnostics &found) {
        cub::checkSettings(map, found);
        shared(map, found);
    };
    game.checks.codes += cub::settingCodes();
    game.simulation.start = startScene;
    game.simulation.interior = cub::interiorOf;
    game.simulation.help =
        Message::tr("A walk through the map. There is nothing to win.\n\nUp and Down, or W and S: walk\n"
                    "Left and Right, or the mouse: turn\nA and D: step aside\nLeft button: walk on");
    game.header.properties = cub::settingProperties();
    return game;
}

} // namespace tw::top_down
