#include "core/game/map.h"

#include "core/game/game.h"
#include "core/game/side_files.h"

namespace tw {

Map Map::withText(Text text) const
{
    return {game, path, settings, game->format.read(std::move(text), &level), ordinal};
}

Map mapOf(const Game &game, Text text, const QString &path, const Files &files)
{
    Map map{&game, path, files.settingsFor(path), game.format.read(std::move(text), nullptr)};
    if (game.sideFiles && !path.isEmpty())
        map.ordinal = game.sideFiles->ordinalOf(path, files).value_or(0);
    return map;
}

Result<Map> loadMap(const Game &game, const QString &path, const Files &files)
{
    auto text = files.read(path);
    if (text)
        return mapOf(game, std::move(*text), path, files);
    if (text.failure().cause == ReadFailure::Cause::TooLarge)
        return Map{&game, path, files.settingsFor(path), Level::refused({}, codes::tooLarge, text.failure().message)};
    return text.failure().message;
}

} // namespace tw
