#include "core/game/checks/common_checks.h"
#include "core/game/game.h"
#include "core/games/common/level_header.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/checks/checks.h"
#include "core/games/platformer/checks/codes.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/blocks.h"
#include "core/games/platformer/tiles.h"

namespace tw::platformer {
namespace {

Message adviceFor(Tile tile)
{
    static const QHash<Tile, Tile> lookalikes{{U's', U'S'}, {U'O', U'o'}, {U'0', U'o'}, {U'–', U'-'}, {U'—', U'-'},
                                              {U'−', U'-'}, {U'_', U'-'}, {U'X', U'x'}, {U'×', U'x'}, {U'e', U'E'},
                                              {U'V', U'v'}, {U'<', U'←'}, {U'>', U'→'}};
    if (settingsSchema().tiles.find(tile))
        return Message::tr("It belongs to the extended dialect, and this map is checked as basic.");
    if (tile == U'\t')
        return Message::tr("Use spaces: a tab counts as one cell, however wide it looks.");
    const Message define = Message::tr("If your game has such a tile, define it in tilewright.yaml.");
    if (lookalikes.contains(tile))
        return Message::tr("Did you mean “%1”?").arg(toString(lookalikes[tile])).then(define);
    return Message::tr("It is empty in play.").then(define);
}

Message describeMissingGround(const Map &map, const TileType &type, Cell cell)
{
    const Message below = describeContent(map, cell + Cell{0, 1});
    if (!type.isCustom() && type.needsBelow == type.behaviour->needsBelow)
        return Message::tr(
                   "The slime at %1 needs grass under it, but there is %2. Put “=” or “-” below it, or move it.")
            .arg(describeCell(map, cell))
            .arg(below)
            .then(map.grid().at(cell + Cell{0, 1}) == emptyTile
                      ? Message()
                      : Message::tr("If your game allows it, clear the slime's “Stands on” in Game Settings, or give "
                                    "it “needs-below: []” in tilewright.yaml."));
    Message wanted = describeCharacter(type.needsBelow.first());
    for (const Tile tile : type.needsBelow.sliced(1).mid(0, 10))
        wanted = Message::tr("%1 or %2").arg(wanted).arg(describeCharacter(tile));
    return Message::tr("%1 at %2 needs %3 under it, but there is %4. Put that below it, or move it.")
        .arg(type.name)
        .arg(describeCell(map, cell))
        .arg(wanted)
        .arg(below);
}

Message describeRider(const Map &map, const TileType &type, Cell cell)
{
    const Message sentence = type.isCustom()
        ? Message::tr("%2 at %1 is on a moving platform, which will not carry it. Move it to still ground.")
        : Message::tr("The slime at %1 is on a moving platform, which will not carry it. Move it to still ground.");
    return sentence.arg(describeCell(map, cell)).arg(type.name);
}

void checkGround(const Map &map, const Terrain &terrain, const Blocks &blocks, Diagnostics &found)
{
    const Behaviour &walker = behaviours::walker();
    const auto needsGround = [](const TerrainTile &tile) { return !tile.type->needsBelow.isEmpty(); };
    terrain.forEach(needsGround, [&](Cell cell) {
        const TerrainTile &tile = terrain.at(cell);
        const Cell below = cell + Cell{0, 1};
        const auto report = [&](Code code, auto describe) {
            found.add(code, [&] { return Diagnostic{code, map.level.placeOf(cell), describe(map, *tile.type, cell)}; });
        };
        if (!terrain.supports(below, *tile.type))
            report(tile.is(walker) ? codes::slimeNotOnGrass : codes::unsupportedTile, describeMissingGround);
        else if (tile.is(walker) && blocks.moverOf(terrain.indexOf(below)))
            report(codes::slimeOnPlatform, describeRider);
    });
}

void checkArrows(const Map &map, const Blocks &blocks, Diagnostics &found)
{
    for (const Series &series : blocks.idleSeries()) {
        found.add(codes::idleArrows, [&] {
            return Diagnostic{codes::idleArrows, map.level.placeOf(series.first),
                              Message::tr("The arrows at %1 move nothing: behind the first one there is %2. Start them "
                                          "right next to a block, pointing away from it.")
                                  .arg(describeCell(map, series.first))
                                  .arg(describeContent(map, series.behind()))};
        });
    }
    for (const Block &block : blocks.all()) {
        const Series *conflict = block.conflict();
        if (!conflict)
            continue;
        found.add(codes::conflictingArrows, [&] {
            return Diagnostic{codes::conflictingArrows, map.level.placeOf(conflict->first),
                              Message::tr("The arrows at %1 and those at %2 drive the same block, so it stays still. A "
                                          "block takes one line of arrows, or two opposite ones.")
                                  .arg(describeCell(map, conflict->first))
                                  .arg(describeCell(map, block.series.front().first))};
        });
    }
}

/// A platform that touches the ground takes all of it along, which is seldom meant.
void checkMovingGround(const Map &map, const Blocks &blocks, Diagnostics &found)
{
    constexpr int narrowestGround = 8;
    for (const Block &block : blocks.all()) {
        const CellRect &cells = block.bounds;
        if (block.conflict() || cells.bottom() < map.grid().height() - 1 || cells.height() < 2
            || cells.width() < std::max(map.grid().width() / 2, narrowestGround))
            continue;
        const Cell arrow = block.series.front().first;
        found.add({codes::movingGround, map.level.placeOf(arrow),
                   Message::tr("The arrows at %1 move the ground too, %2 cells wide, since their platform touches it. "
                               "Leave a gap between the two.")
                       .arg(describeCell(map, arrow))
                       .arg(cells.width())});
    }
}

void checkNextLevel(const Map &map, const Terrain &terrain, Diagnostics &found)
{
    if (!ownNextLevelOf(map))
        return;
    const YamlNode entry = keys::find(map.level.header, keys::nextMap);
    if (!terrain.has(behaviours::exit()))
        found.add({codes::noExit,
                   {entry.keyNode().start()},
                   Message::tr("The map names a next map but has no exit to lead there. Add an “E”.")});
    common::checkNextMap(map, found);
}

} // namespace

void checkTiles(const Map &map, const Terrain &terrain, Diagnostics &found)
{
    const Blocks blocks(terrain);
    if (terrain.has(behaviours::unknown()))
        checkUnknownTiles(map, codes::unknownTile, adviceFor, found);
    if (terrain.height() > 0)
        checkStart(map, found);
    checkCounts(map, found);
    checkGround(map, terrain, blocks, found);
    checkArrows(map, blocks, found);
    checkMovingGround(map, blocks, found);
    checkNextLevel(map, terrain, found);
}

Message describeContent(const Map &map, Cell cell)
{
    const Tile tile = map.grid().at(cell);
    if (!map.grid().contains(cell))
        return Message::tr("the edge of the map");
    if (tile == emptyTile)
        return Message::tr("nothing");
    const TileTable &tiles = map.tiles();
    if (!tiles.find(tile))
        return describeCharacter(tile);
    return Message::tr("“%1” (%2)").arg(toString(tile)).arg(tiles.nameOf(tile));
}

} // namespace tw::platformer
