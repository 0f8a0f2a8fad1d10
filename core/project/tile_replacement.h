#pragma once

#include "core/files/file_changes.h"
#include "core/game/game.h"

namespace tw {

/// The levels that a command on the whole of `like`'s project may rewrite: those below `folder` that have its game and
/// its project file. Tests, excluded maps, prose that a pattern has caught, and files that lie elsewhere behind a
/// symbolic link are left out.
Result<QList<Map>> ownLevelsOf(const Map &like, const QString &folder, const LoadContext &context);

/// How many of the map's cells hold this tile.
int countOfTile(const Grid &grid, Tile tile);

Result<FileChanges> planReplacement(const QList<Map> &levels, Tile from, Tile to);

} // namespace tw
