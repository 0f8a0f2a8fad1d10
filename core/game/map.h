#pragma once

#include "core/level/level.h"
#include "core/project/files.h"

namespace tw {

struct Game;

/// A level with everything that decides what it means. Copies share their lines and rows.
struct Map
{
    const Game *game = nullptr;
    QString path{}; ///< empty while untitled
    Settings settings{};
    Level level{};
    int ordinal = 0; ///< its place in its folder's campaign, from 0

    const Grid &grid() const { return level.grid; }
    bool isBasic() const { return settings.dialect == Dialect::Basic; }
    /// The same map with another text. Rows that did not change are not read again.
    Map withText(Text text) const;
};

Map mapOf(const Game &game, Text text, const QString &path = {}, const Files &files = {});

/// Fails only if the file cannot be read. One that holds no map gives a level with a refusal.
Result<Map> loadMap(const Game &game, const QString &path, const Files &files);

} // namespace tw
