#pragma once

#include "editor/render/pictures.h"

namespace tw {

/// Whether writing this file draws pictures, which takes a QGuiApplication.
bool exportDraws(const QString &path);

/// Where the tileset picture of a Tiled map goes.
QString tilesetPathFor(const QString &tmxPath);

/// Writes the map in the format that the suffix of `path` names, atomically. A Tiled map gets its
/// tileset picture beside it. Returns notes on what the format cannot hold.
Result<QList<Message>> exportTo(const Map &map, const QString &path, int cellPixels);

} // namespace tw
