#include "core/game/map.h"

#include "core/game/game.h"
#include "core/game/header/header.h"
#include "core/game/interfaces/side_files.h"

namespace tw {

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
    return {game, format, path, settings, format->read(std::move(text), &level), context, ordinal};
}

Map Map::relocated(const QString &newPath, const LoadContext &newContext) const
{
    const TileSource source = format->isOwnGrid() ? TileSource::Project : TileSource::Game;
    Map map{game, format, newPath, loadSettings(game->schema, source, newPath, newContext), level, newContext};
    if (game->sideFiles && !newPath.isEmpty())
        map.ordinal = game->sideFiles->ordinalOf(newPath, newContext.files).value_or(0);
    if (game->finishSettings)
        game->finishSettings(map);
    return map;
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
