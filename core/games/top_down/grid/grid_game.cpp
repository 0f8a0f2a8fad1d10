#include "core/games/top_down/grid/grid_game.h"

#include "core/files/paths.h"
#include "core/files/picture_file.h"
#include "core/formats/cub/cub_format.h"
#include "core/game/checks/common_checks.h"
#include "core/game/checks/shape_checks.h"
#include "core/games/top_down/grid/grid_session.h"
#include "core/games/top_down/grid/grid_solver.h"

namespace tw::top_down {

namespace {

constexpr Code unreachableTile{"unreachable-tile"};
constexpr Code coinBehindExit{"coin-behind-exit", Severity::Warning};
constexpr Code textureNotFound{"texture-not-found", Severity::Warning};
constexpr Code badTexture{"bad-texture", Severity::Warning};
constexpr Code leadingBlankLine{"leading-blank-line", Severity::Warning};

TileTable tableOf(const QList<TileType> &besidesWallAndFloor)
{
    return {QList{TileType::of(U'1', behaviours::wall()), TileType::of(U'0', behaviours::floor())}
                + besidesWallAndFloor,
            0x1b1e26, 0x0c0d11};
}

TileTable berTiles()
{
    TileType coin = TileType::of(U'C', behaviours::coin());
    coin.count = {1};
    TileType exit = TileType::of(U'E', behaviours::exit());
    exit.count = {1, 1};
    // The background is the floor, so that it also lies under the other tiles.
    TileTable table = tableOf({coin, exit, TileType::of(U'P', behaviours::start())});
    table.rows[1].look = {"blank", 0xe9e2d0};
    table.lightBackground = 0xe9e2d0;
    table.darkBackground = 0x2b2925;
    return table;
}

TileTable cubTiles()
{
    const auto facing = [](Tile tile, const Message &name, const QString &sprite, Tile across, Tile upDown) {
        TileType type = TileType::of(tile, behaviours::start(), name, {sprite, behaviours::start().look.colour});
        type.mirroredAcross = across;
        type.mirroredUpDown = upDown;
        return type;
    };
    return tableOf({facing(U'N', Message::tr("North start"), "start-north", 0, U'S'),
                    facing(U'S', Message::tr("South start"), "start-south", 0, U'N'),
                    facing(U'E', Message::tr("East start"), "start-east", U'W', 0),
                    facing(U'W', Message::tr("West start"), "start-west", U'E', 0)});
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

void checkTexture(const Map &map, const CubFormat::Setting &texture, Diagnostics &found)
{
    const Place place{{texture.line, 0}};
    const QString name = texture.value.left(200);
    const std::optional<QString> path = findFrom(map.files(), map.path, texture.value);
    if (!path)
        return found.add(
            {textureNotFound, place,
             Message::tr("There is no file “%1” beside this map or in a folder above it. Check its name.").arg(name)});

    // MLX42 has a format of its own.
    if (const Result<PictureFile> picture = inspectPicture(map.files(), *path);
        !picture && map.files().head(*path, 6) != "!XPM42")
        found.add({badTexture, place,
                   Message::tr("Your game cannot load the texture “%1”: %2.").arg(name).arg(picture.failure())});
}

void checkTextures(const Map &map, Diagnostics &found)
{
    for (const QStringView word : CubFormat::textureWords) {
        const std::optional<CubFormat::Setting> texture = CubFormat::setting(map.level, word);
        if (texture && !texture->value.isEmpty() && isOnDisk(map.path))
            checkTexture(map, *texture, found);
    }
}

QList<Property> cubSettings(const Map &map, std::optional<Cell> cell)
{
    const auto property = [&](QStringView word, const Message &label, Property::Kind kind) {
        return Property{word.toString(), label, kind,
                        CubFormat::setting(map.level, word).value_or(CubFormat::Setting()).value};
    };
    using enum Property::Kind;
    if (cell)
        return {};
    return {property(u"NO", Message::tr("North wall"), File), property(u"SO", Message::tr("South wall"), File),
            property(u"WE", Message::tr("West wall"), File),  property(u"EA", Message::tr("East wall"), File),
            property(u"F", Message::tr("Floor"), Colour),     property(u"C", Message::tr("Ceiling"), Colour)};
}

Result<Edit> setCubSetting(const Map &, std::optional<Cell>, const QString &word, const QString &value)
{
    if (std::ranges::count(CubFormat::colourWords, word) > 0 && !CubFormat::isColour(value.trimmed()))
        return Message::tr("“%1” needs three numbers from 0 to 255, such as 220,100,0.").arg(word);
    if (isBlank(value) || value.contains('\n') || value.contains('\r'))
        return Message::tr("“%1” needs the path of a texture.").arg(word);
    return Edit{.header = {{YamlChange::Kind::Set, {word}, YamlValue::text(value.trimmed())}}};
}

Overlay portalTies(const Map &map)
{
    Overlay overlay;
    if (!map.tiles().firstOf(behaviours::portal()))
        return overlay;
    for (const GridWorld world(map); const auto &[from, to] : world.portals().asKeyValueRange()) {
        if (from < to)
            overlay.marks.append({Mark::Shape::Tie, centreOf(from), centreOf(to)});
    }
    return overlay;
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
                                      &lock(), &portal(), &decoration(), &unknown()},
                       .game = "grid"},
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
            .guides = Guides{portalTies, [](const Map &) { return QSet<Cell>(); }}};
}

Game berGame()
{
    Game game = gridGame();
    game.name = Message::tr("so_long .ber map");
    game.schema.empty = U'0';
    game.schema.checks = ShapeCheck::Rectangle | ShapeCheck::Border | ShapeCheck::Reachable;
    game.checks.level = [shared = game.checks.level](const Map &map, Diagnostics &found) {
        shared(map, found);
        checkSpaces(map, found);
    };
    game.checks.writing = checkBerWriting;
    game.checks.codes += {leadingBlankLine, codes::trailingSpace};
    return game;
}

Game cubGame()
{
    Game game = gridGame();
    game.name = Message::tr("cub3D .cub scene");
    game.schema.tiles = cubTiles();
    game.schema.checks = ShapeCheck::Enclosed;
    game.checks.level = [shared = game.checks.level](const Map &map, Diagnostics &found) {
        shared(map, found);
        checkTextures(map, found);
    };
    game.checks.codes += {textureNotFound, badTexture};
    game.simulation.help =
        Message::tr("A walk through the map, seen from above. There is nothing to win.\n\nArrows or W, A, S, D: step");
    game.header.properties = Properties{cubSettings, setCubSetting};
    return game;
}

} // namespace tw::top_down
