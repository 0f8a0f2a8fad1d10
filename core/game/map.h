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

    /// The start that the project gives. `level.grid` shows it, in the place of what the file has there.
    struct PlacedStart
    {
        Cell cell;
        Tile covered = emptyTile;
    };
    std::optional<PlacedStart> placedStart{};
    std::optional<Cell> walledStart{}; ///< where the project's start would be, but for a wall there

    TileTable undressedTiles{}; ///< `settings.tiles` before Game::dress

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

    /// With the grid as the file has it.
    Map withoutPlacedStart() const;
    bool hasWallAt(Cell cell) const;
    /// Nothing is placed in a wall, outside the grid, or in one that has a start tile.
    Map withStartAt(Cell cell) const;

    /// The same text at another path, or with its project's settings read again.
    Map relocated(const QString &newPath, const LoadContext &newContext) const;
};

/// Where a level that is a literal lies in its file.
struct Embedding
{
    TextPosition origin{};
    bool isSizeFixed = false;

    /// Of any other level too, which starts at its file's start.
    static Embedding of(const Map &map);

    TextPosition inFile(TextPosition inLevel) const;
};

Map mapOf(MapType type, Text text, const QString &path = {}, const LoadContext &context = {});

/// Fails only if the file cannot be read. One that holds no map gives a level with a refusal.
Result<Map> loadMap(MapType type, const QString &path, const LoadContext &context);

} // namespace tw
