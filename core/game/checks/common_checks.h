#pragma once

#include "core/game/map.h"

namespace tw {

namespace codes {
inline constexpr Code tileCount{"tile-count"};
} // namespace codes

QList<Cell> findStarts(const Grid &grid, const TileTable &tiles);

/// Reports a missing start, or each of several.
void checkStart(const Map &map, Diagnostics &found, const Message &adviceIfMissing = {});

/// Says what to do about a tile that the game does not know.
using TileAdvice = std::function<Message(Tile)>;

/// Reports each unknown character once, where it first appears.
void checkUnknownTiles(const Map &map, Code code, const TileAdvice &advice, Diagnostics &found);

/// Reports each tile of which there are more or fewer than its row of the table allows.
void checkCounts(const Map &map, Diagnostics &found);

/// How many there are of each tile.
QMap<Tile, int> countTiles(const Grid &grid);

} // namespace tw
