#include "core/games/maze/monster/monster_maze.h"

#include "core/formats/monster/map_format.h"
#include "core/games/maze/codes.h"
#include "core/games/maze/maze_game.h"
#include "core/games/maze/monster/monster_files.h"
#include "core/games/maze/monster/monster_session.h"
#include "core/games/maze/monster/options.h"

#include <QFileInfo>

namespace tw::maze {
namespace {

Board monsterBoard(const Map &map)
{
    return {map.grid(), map.grid().width(), monsterLegend};
}

TileTable monsterTiles()
{
    static const Behaviour bonus{"bonus", Message::tr("Bonus"), {}, Behaviour::Role::Decoration, {"bonus", 0x5ee0a0}};
    return {{TileType::of(monsterLegend.wall, wallBehaviour, {}, {"wall-1", 0x8d93a8}),
             TileType::of(monsterLegend.dot, dotBehaviour),
             TileType::of(monsterLegend.monsters.front(), monsterBehaviour, {}, {"monster", 0xff5252}),
             TileType::of(monsterLegend.player, playerBehaviour), TileType::of(U'x', bonus)}};
}

/// The walls change from each level of a campaign to the next, and the floor is that of the options beside it.
void styleLevel(Map &map)
{
    const SideFiles &sideFiles = *map.game->sideFiles;
    OptionValues chosen;
    if (!map.path.isEmpty()) {
        const QString path = sideFiles.pathIn(QFileInfo(map.path).path(), SideFiles::Kind::Options, map.files());
        if (const auto text = map.files().read(path))
            chosen = sideFiles.preferences(*text).options;
    }
    map.settings.tiles.lightBackground = options::colourOf(chosen, options::background);
    map.settings.tiles.darkBackground = map.settings.tiles.lightBackground;
    constexpr int wallStyles = 4;
    for (TileType &type : map.settings.tiles.rows) {
        if (type.tile == monsterLegend.wall)
            type.look.sprite = QString("wall-%1").arg(map.ordinal % wallStyles + 1);
    }
}

QList<Property> nameAndCode(const Map &map, std::optional<Cell> cell)
{
    const auto field = [&](QStringView key, const Message &label) {
        return Property{key.toString(), label, Property::Kind::Text, MapFormat::field(map.level, key)};
    };
    if (cell)
        return {};
    return {field(MapFormat::nameKey, Message::tr("Name")), field(MapFormat::codeKey, Message::tr("Code"))};
}

Result<Edit> setNameOrCode(const Map &, std::optional<Cell>, const QString &key, const QString &value)
{
    if (key != MapFormat::nameKey && key != MapFormat::codeKey)
        return Message::tr("A level of this game has only a name and a code.");
    if (value.contains('*'))
        return Message::tr("A “*” there would be read as a wall.");
    return Edit{.header = {{YamlChange::Kind::Set, {key}, YamlValue::text(value.simplified())}}};
}

Simulation monsterSimulation()
{
    const auto startSession = [](const Map &map, const Start &start) {
        return std::make_unique<MonsterSession>(monsterBoard(map), start,
                                                MapFormat::field(map.level, MapFormat::nameKey));
    };
    return {.start = startSession,
            .help = Message::tr("Eat every dot. Far monsters come for you, and near ones wander. Each level that you "
                                "finish gives a code to start there again.\n\n"
                                "Arrows or W, A, S, D: turn"),
            .startsByItself = true,
            .options = options::all(),
            .optionConflict = options::conflict};
}

} // namespace

const Game &monsterMaze()
{
    using namespace codes;
    static const MonsterFiles sideFiles;
    static const Game game{
        .id = "monster-maze",
        .name = Message::tr("Monster maze"),
        .schema = {monsterTiles()},
        .finishSettings = styleLevel,
        .generate =
            [](QSize size, Seed seed) {
                return generateMaze(monsterLegend, std::u32string(3, monsterLegend.monsters.front()), false, size,
                                    seed);
            },
        .starter = [](QSize size, const TileTable &) { return starterMaze(monsterLegend, size); },
        .usualSize = {19, 15},
        .checks = {.level = [](const Map &map, Diagnostics &found) { checkMaze(map, monsterBoard(map), found); },
                   .codes = {unreachableDot, noDots, duplicateCode, missingLevel, badOption, badScore}},
        .simulation = monsterSimulation(),
        .campaign = {.accessCode = [](const Map &map) { return MapFormat::field(map.level, MapFormat::codeKey); },
                     .titleScreen = TitleScreen::TurningCubes},
        .solver = mazeSolver(monsterBoard),
        .header = {.name = [](const Map &map) { return MapFormat::field(map.level, MapFormat::nameKey); },
                   .properties = Properties{nameAndCode, setNameOrCode}},
        .commands = {fillWithDots(monsterBoard)},
        .sideFiles = &sideFiles,
    };
    return game;
}

} // namespace tw::maze
