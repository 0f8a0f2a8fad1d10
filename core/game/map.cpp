#include "core/game/map.h"

#include "core/game/game.h"
#include "core/game/side_files.h"

namespace tw {

Map Map::withText(Text text) const
{
    return {game, path, settings, game->format.read(std::move(text), &level), context, ordinal};
}

Map Map::relocated(const QString &newPath, const LoadContext &newContext) const
{
    Map map{game, newPath, loadSettings(game->schema, newPath, newContext), level, newContext};
    if (game->sideFiles && !newPath.isEmpty())
        map.ordinal = game->sideFiles->ordinalOf(newPath, newContext.files).value_or(0);
    if (game->finishSettings)
        game->finishSettings(map);
    return map;
}

Map mapOf(const Game &game, Text text, const QString &path, const LoadContext &context)
{
    return Map{.game = &game, .level = game.format.read(std::move(text), nullptr)}.relocated(path, context);
}

Result<Map> loadMap(const Game &game, const QString &path, const LoadContext &context)
{
    auto text = context.files.read(path);
    if (text)
        return mapOf(game, std::move(*text), path, context);
    if (text.failure().cause != ReadFailure::Cause::TooLarge)
        return text.failure().message;
    return Map{.game = &game, .level = Level::refused({}, codes::tooLarge, text.failure().message)}.relocated(path,
                                                                                                              context);
}

} // namespace tw
