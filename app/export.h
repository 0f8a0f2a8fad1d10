#pragma once

#include "core/conversion.h"
#include "editor/render/pictures.h"

namespace tw {

/// Whether writing this file draws pictures, which takes a QGuiApplication.
bool exportDraws(const QString &path);

/// Where the tileset picture of a Tiled map goes.
QString tilesetPathFor(const QString &tmxPath);

/// Writes the map in the format that the suffix of `path` names, atomically. A Tiled map gets its
/// tileset picture beside it. Returns notes on what the format cannot hold.
Result<QList<Message>> exportTo(const Map &map, const QString &path, int cellPixels, Overwrite overwrite);

/// Why exporting there would replace a file of another kind, if it would.
std::optional<Message> exportRefusal(const QString &path);

} // namespace tw
