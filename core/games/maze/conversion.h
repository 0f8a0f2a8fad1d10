#pragma once

#include "core/game/converted.h"

namespace tw::maze {

bool isMaze(const Game &game);

/// One maze game's level as the other's.
Converted convertMaze(const Map &map, MapType target);

/// A ghost maze from bit rows, with the hero and four ghosts put in likely places.
Result<Converted> importBitRows(const QByteArray &python, MapType ghosts);

/// A ghost maze as bit rows, in place of those in `existing` if that is given.
Result<QByteArray> exportBitRows(const Grid &maze, const std::optional<QByteArray> &existing);

} // namespace tw::maze
