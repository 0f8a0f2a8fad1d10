#include "core/games/top_down/cub/scene_look.h"

#include "core/files/paths.h"
#include "core/formats/cub/cub_format.h"
#include "core/game/checks/common_checks.h"
#include "core/games/top_down/behaviours.h"
#include "core/settings/rgb.h"

namespace tw::top_down::cub {
namespace {

constexpr quint32 plainFloor = 0x8c8272;
constexpr quint32 plainCeiling = 0x4a5568;

QString valueOf(const Map &map, QStringView word)
{
    return CubFormat::setting(map.level, word).value_or(CubFormat::Setting()).value;
}

Interior::Surface surfaceOf(const Map &map, QStringView word, quint32 plain)
{
    const QString value = valueOf(map, word);
    if (const std::optional<quint32> colour = CubFormat::colourOf(value))
        return {*colour};
    const std::optional<QString> path = value.isEmpty() ? std::nullopt : findFrom(map.files(), map.path, value);
    return {plain, path ? Picture{*path, {}, map.files().stamp(FileSystem::Query::Content, *path)} : Picture()};
}

/// No word is agreed on for a door's texture, but each begins with its D.
Interior::Surface doorOf(const Map &map)
{
    const quint32 plain = behaviours::door().look.colour;
    for (const CubFormat::Setting &setting : CubFormat::settingsOf(map.level)) {
        if (setting.word.startsWith('D'))
            return surfaceOf(map, setting.word, plain);
    }
    const std::optional<Tile> tile = map.tiles().firstOf(behaviours::door());
    return {plain, tile ? map.tiles().find(*tile)->look.picture : Picture()};
}

} // namespace

Interior interiorOf(const Map &map)
{
    Interior interior{.grid = map.grid(),
                      .walls = {surfaceOf(map, u"NO", 0x9aa1b2), surfaceOf(map, u"SO", 0x8b92a3),
                                surfaceOf(map, u"WE", 0x6c7384), surfaceOf(map, u"EA", 0x7a8192)},
                      .door = doorOf(map),
                      .floor = surfaceOf(map, u"F", plainFloor),
                      .ceiling = surfaceOf(map, u"C", plainCeiling),
                      .startDegrees = startDegreesOf(map)};
    if (!map.settings.hasSpacesAsFloor)
        interior.wallTiles.append(emptyTile);
    for (const TileType &type : map.tiles().rows) {
        if (type.behaviour == &behaviours::wall())
            interior.wallTiles.append(type.tile);
        if (type.behaviour == &behaviours::door())
            interior.doorTiles.append(type.tile);
    }
    return interior;
}

void tintTiles(Map &map)
{
    // Paler than in the game, so that the walls stand out from any floor.
    const quint32 floor = mixed(CubFormat::colourOf(valueOf(map, u"F")).value_or(plainFloor), 0xffffff, 55);
    const quint32 ceiling = CubFormat::colourOf(valueOf(map, u"C")).value_or(plainCeiling);
    TileTable &tiles = map.settings.tiles;
    tiles.lightBackground = mixed(ceiling, 0, 65);
    tiles.darkBackground = mixed(ceiling, 0, 80);
    for (TileType &type : tiles.rows) {
        if (type.behaviour == &behaviours::floor())
            type.look.colour = floor;
        if (type.behaviour == &behaviours::floor() || type.is(Behaviour::Role::Start))
            type.look.tint = floor;
    }
}

qreal startDegreesOf(const Map &map)
{
    const TileType *start = map.tiles().find(map.grid().at(findStarts(map.grid(), map.tiles()).value(0)));
    const qsizetype quarters = start ? QList<Tile>{U'E', U'N', U'W', U'S'}.indexOf(start->like) : -1;
    return quarters < 0 ? 90 : 90 * qreal(quarters);
}

} // namespace tw::top_down::cub
