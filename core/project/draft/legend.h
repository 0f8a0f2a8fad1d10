#pragma once

#include "core/level/cell.h"
#include "core/project/draft/tile_guess.h"

#include <QMap>

namespace tw {

/// The lines of a game's code in any language, with their comments, up to mostSourceBytes.
QList<SourceLine> readSourceLines(const FileSystem &files, const QString &folder, const QStringList &paths);

/// What the code calls these tiles: in constants, enums, legends in comments, tables, and the branches that test for
/// them. An image is as the code writes it.
QMap<Tile, TileClue> readLegend(const QList<SourceLine> &source, const QList<Tile> &tiles);

} // namespace tw
