#pragma once

#include "core/files/level_id.h"
#include "core/level/level.h"
#include "core/settings/settings.h"

namespace tw {

class Format;
struct Game;
struct HeaderFeatures;

/// A game's rules, and the format that a level is written in. Neither knows the other.
struct MapType
{
    const Game *game = nullptr;
    const Format *format = nullptr;

    explicit operator bool() const { return game != nullptr; }
    friend bool operator==(MapType, MapType) = default;
};

/// A level with everything that decides what it means. Copies share their lines and rows.
struct Map
{
    const Game *game = nullptr;
    const Format *format = nullptr;
    QString path{}; ///< empty while untitled
    Settings settings{};
    Level level{};
    LoadContext context{}; ///< in which it was read, and in which its neighbours are found
    int ordinal = 0;       ///< its place in its folder's campaign, from 0

    MapType type() const { return {game, format}; }
    LevelId id() const { return LevelId(path); }

    /// The game's, or none at all if the format has no header.
    const HeaderFeatures &headerFeatures() const;
    /// Whether the header is YAML that does not parse.
    bool hasHeaderError() const;

    const Grid &grid() const { return level.grid; }
    const TileTable &tiles() const { return settings.tiles; }
    const FileSystem &files() const { return context.files; }

    /// The same map with another text. Rows that did not change are not read again.
    Map withText(Text text) const;

    /// The same text at another path, or with its project's settings read again.
    Map relocated(const QString &newPath, const LoadContext &newContext) const;
};

Map mapOf(MapType type, Text text, const QString &path = {}, const LoadContext &context = {});

/// Fails only if the file cannot be read. One that holds no map gives a level with a refusal.
Result<Map> loadMap(MapType type, const QString &path, const LoadContext &context);

} // namespace tw
