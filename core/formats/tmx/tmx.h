#pragma once

#include "core/game/converted.h"

namespace tw {

/// The tileset picture of an exported map: these tiles, in rows from the top left.
struct TmxTileset
{
    static constexpr int cellPixels = 64;
    static constexpr int columns = 8;

    QList<Tile> tiles;

    /// The game's tiles, then the map's unknown ones.
    static TmxTileset of(const Map &map);
    int rows() const { return (sizeOf(tiles) + columns - 1) / columns; }
};

/// A Tiled map. Its properties carry the file's lines above and below the rows.
QByteArray writeTmx(const Map &map, const QString &typeKey, const TmxTileset &tileset, const QString &pictureName);

/// Whether writeTmx() made this, even if Tiled has edited it since.
bool isOurTmx(const QByteArray &xml);

/// Reads a map that writeTmx() made, also after Tiled has edited and saved it.
Result<Converted> readTmx(const QByteArray &xml, MapType (*typeWithKey)(const QString &));

} // namespace tw
