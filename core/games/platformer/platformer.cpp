#include "core/games/platformer/platformer.h"

#include "core/game/checks/common_checks.h"
#include "core/games/common/level_header.h"
#include "core/games/platformer/checks/checks.h"
#include "core/games/platformer/checks/codes.h"
#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/editing/jump_arcs.h"
#include "core/games/platformer/editing/wiring_clipboard.h"
#include "core/games/platformer/probing/probing.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/platformer_session.h"
#include "core/games/platformer/solver/assumptions.h"
#include "core/games/platformer/solver/solver.h"
#include "core/games/platformer/tiles.h"

namespace tw::platformer {

namespace {

void finishSettings(Map &map)
{
    if (!map.settings.path.isEmpty())
        tintTiles(map.settings.tiles);
    if (usesArcadeShapes(map.settings))
        applyArcadeShapes(map.settings.tiles);
    if (!isBasic(map.settings))
        return;
    map.settings.strictness = Strictness::Strict;
    map.settings.tiles.rows.removeIf([](const TileType &type) { return !type.isCustom() && !isBasicTile(type.tile); });
}

Grid starterLevel(QSize size, const TileTable &tiles)
{
    Grid grid(size);
    grid.set({0, size.height() - 1}, tiles.firstOf(behaviours::wall()).value_or(emptyTile), size.width());
    grid.set({std::min(1, size.width() - 1), std::max(size.height() - 2, 0)}, startTileOf(tiles).type->tile);
    return grid;
}

QStringList newGameSettings(NewGameKit kit)
{
    if (kit == NewGameKit::Plain)
        return {};
    const auto ramp = [](const QString &key, const Message &name, const QString &corners) {
        return QString(R"(  %1: {name: %2, like: "=", shape: %3})")
            .arg(key, YamlValue::text(name.toString()).source(), corners);
    };
    return {"background: meadow",
            "physics: {short-jump: 6, coyote: 6}",
            "rules: {stomp: true, restart: level}",
            "tiles:",
            R"(  "#": {like: "=", sprite: stone})",
            R"(  s: {like: "=", sprite: sand})",
            R"(  w: {like: "=", sprite: snow})",
            ramp(R"("/")", Message::tr("Ramp up"), "[[0, 0], [64, 0], [64, 64]]"),
            ramp(R"('\')", Message::tr("Ramp down"), "[[0, 0], [64, 0], [0, 64]]"),
            "  _: {is: one-way}",
            "  B: {is: crumbling}",
            "  H: {is: ladder}",
            "  J: {is: spring}",
            "  A: {is: hazard}",
            "  k: {is: key}",
            "  L: {is: lock}",
            "  C: {is: checkpoint}",
            "  O: {is: portal}",
            "  f: {is: decoration, sprite: flowers}"};
}

void checkLevel(const Map &map, Diagnostics &found)
{
    const Terrain terrain(map);
    checkTiles(map, terrain, found);
    checkWiring(map, terrain, found);
}

Simulation simulation()
{
    return {
        [](const Map &map, const Start &start) { return std::make_unique<PlatformerSession>(map, start); },
        Message::tr("Reach the exit, or collect every coin if there is none. Keep away from monsters and hazards.\n\n"
                    "Arrows or A and D: run\nSpace, Up or W: jump\nUp and Down: climb\nLeft click or X: attack (hold "
                    "Up or Down to aim)\nRight "
                    "click or C: swap sword and bow"),
        {},
        Button::Jump | Button::Attack | Button::Swap};
}

std::optional<NextLevel> nextMapOf(const Map &map)
{
    return isBasic(map.settings) ? std::nullopt : common::nextMapOf(map);
}

QList<Property> levelProperties(const Map &map)
{
    return isBasic(map.settings) ? common::ownProperties(map) : common::levelProperties(map);
}

Properties properties()
{
    return {.list = [](const Map &map,
                       std::optional<Cell> cell) { return cell ? cellProperties(map, *cell) : levelProperties(map); },
            .set =
                [](const Map &map, std::optional<Cell> cell, const QString &key, const QString &value) {
                    return cell ? setCellProperty(map, *cell, key, value) : common::setLevelProperty(map, key, value);
                },
            .add = common::setLevelProperty};
}

bool isExtended(const Map &map)
{
    return !isBasic(map.settings);
}

} // namespace

Game game()
{
    using namespace codes;
    return {
        .id = "platformer",
        .name = Message::tr("Platformer"),
        .movement = Message::tr("Run and jump"),
        .perspective = Perspective::SideOn,
        .origin = Origin::BottomLeft,
        .schema = settingsSchema(),
        .finishSettings = finishSettings,
        .dress = common::applyLevelBackground,
        .newGameSettings = newGameSettings,
        .starter = starterLevel,
        .usualSize = {30, 12},
        .checks = {checkLevel,
                   nullptr,
                   {slimeNotOnGrass, movingGround, conflictingArrows, badSwitch, badGate, idleArrows, slimeOnPlatform,
                    unknownAction, unwiredSwitch, noExit, nextMapNotFound, nextMapCase, tileCount, unsupportedTile}},
        .simulation = simulation(),
        .solver = Solver{.solve = [](const Map &map, const Budget &budget) { return solveLevel(map, budget); },
                         .assumptions = assumptionsOf,
                         .makesSuggestions = true},
        .probing = probing(),
        .guides = Guides{overlayOf, activeCellsOf, jumpArcsFrom},
        .paths = Paths{isExtended, setPath, blockAt, describeCutPath},
        .header = {.checkStyle = checkWiringStyle,
                   .name = common::levelNameOf,
                   .nextLevel = nextMapOf,
                   .setNextLevel = common::setNextMap,
                   .properties = properties(),
                   .links = Links{isExtended, connectSwitch, disconnectSwitch},
                   .upkeep = HeaderUpkeep{followWiring, copyWiring},
                   .foreignEntries = unknownStructures},
    };
}

} // namespace tw::platformer
