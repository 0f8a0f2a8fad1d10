#include "core/game/map.h"

#include "core/files/address.h"
#include "core/game/checks/common_checks.h"
#include "core/game/game.h"
#include "core/game/header/header.h"
#include "core/game/interfaces/side_files.h"

namespace tw {

namespace {

Map withProjectsStart(const Map &map)
{
    const Settings &settings = map.settings;
    std::optional<QPoint> start = settings.start;
    if (const auto own = settings.starts.isEmpty() ? settings.starts.end() : settings.starts.find(map.id());
        own != settings.starts.end())
        start = *own;
    // Each way, coordinates are turned alike.
    return start ? map.withStartAt(Cell::fromPoint(coordinatesOf(map, Cell::fromPoint(*start)))) : map;
}

void dress(Map &map)
{
    if (!map.game->dress)
        return;
    map.settings.tiles = map.undressedTiles;
    map.game->dress(map);
}

TileSource tileSourceOf(const Format &format)
{
    if (!format.isOwnGrid())
        return TileSource::Game;
    return format.alphabet() == Alphabet::Numbers ? TileSource::Numbered : TileSource::Project;
}

} // namespace

const HeaderFeatures &Map::headerFeatures() const
{
    static const HeaderFeatures none;
    return format->hasHeader() ? game->header : none;
}

bool Map::hasHeaderError() const
{
    const Header *header = format->headerOf(level);
    return header && header->error;
}

Map Map::withText(Text text) const
{
    Map map = withoutPlacedStart();
    map.level = format->read(std::move(text), &map.level);
    dress(map);
    return withProjectsStart(map);
}

Map Map::withoutPlacedStart() const
{
    Map map = *this;
    if (const std::optional<PlacedStart> start = std::exchange(map.placedStart, std::nullopt))
        map.level.grid.set(start->cell, start->covered);
    map.walledStart.reset();
    return map;
}

bool Map::hasWallAt(Cell cell) const
{
    const Behaviour *behaviour = tiles().behaviourOf(grid().at(cell));
    return behaviour && behaviour->encloses;
}

Map Map::withStartAt(Cell cell) const
{
    Map map = withoutPlacedStart();
    if (!grid().contains(cell) || !findStarts(map.grid(), tiles()).isEmpty())
        return map;
    if (map.hasWallAt(cell)) {
        map.walledStart = cell;
    } else {
        map.placedStart = {cell, map.grid().at(cell)};
        map.level.grid.set(cell, placedStartTile);
    }
    return map;
}

Embedding Embedding::of(const Map &map)
{
    const std::optional<Address> address = Address::of(map.path);
    const auto bytes = address ? map.files().bytes(address->file) : QByteArray();
    if (!address || !bytes)
        return {};
    const auto program = address->scan(*bytes);
    const source::NamedLiteral *literal = program->find(address->name);
    return literal ? Embedding{program->positionOf(literal->range.begin), literal->isSizeFixed} : Embedding();
}

TextPosition Embedding::inFile(TextPosition inLevel) const
{
    return {origin.line + inLevel.line, inLevel.column + (inLevel.line == 0 ? origin.column : 0)};
}

Map Map::relocated(const QString &newPath, const LoadContext &newContext) const
{
    Map map{game,
            format,
            newPath,
            loadSettings(game->schema, tileSourceOf(*format), newPath, newContext),
            withoutPlacedStart().level,
            newContext};
    if (game->sideFiles && !newPath.isEmpty())
        map.ordinal = game->sideFiles->ordinalOf(newPath, newContext.files).value_or(0);
    if (game->finishSettings)
        game->finishSettings(map);
    map.undressedTiles = map.tiles();
    dress(map);
    return withProjectsStart(map);
}

Map mapOf(MapType type, Text text, const QString &path, const LoadContext &context)
{
    const Map map{.game = type.game, .format = type.format, .level = type.format->read(std::move(text), nullptr)};
    return map.relocated(path, context);
}

Result<Map> loadMap(MapType type, const QString &path, const LoadContext &context)
{
    auto text = context.files.read(path);
    if (text)
        return mapOf(type, std::move(*text), path, context);
    if (text.failure().cause != ReadFailure::Cause::TooLarge)
        return text.failure().message;
    const Level refused = Level::refused({}, codes::tooLarge, text.failure().message);
    return Map{.game = type.game, .format = type.format, .level = refused}.relocated(path, context);
}

} // namespace tw
