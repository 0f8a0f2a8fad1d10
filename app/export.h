#pragma once

#include "core/conversion.h"

namespace tw {

/// The content of a PNG picture or of a Tiled map. For the latter, it writes the tileset picture beside `path`.
/// Needs a QGuiApplication.
Result<Exported> exportDrawn(const Map &map, const QString &path, int cellPixels);

/// Writes the map in the format that the suffix of `path` names, atomically. Returns notes on what that cannot hold.
Result<QList<Message>> exportTo(const Map &map, const QString &path, int cellPixels, Overwrite overwrite);

} // namespace tw
