#pragma once

#include "core/game/map.h"

namespace tw {

inline constexpr int usualCellPixels = 32;
inline constexpr int mostCellPixels = 512;

/// Whether writing this file draws pictures, which takes a QGuiApplication.
bool exportDraws(const QString &path);

/// Writes the map in the format that the suffix of `path` names, atomically. A Tiled map gets its
/// tileset picture beside it. Returns notes on what the format cannot hold.
Result<QList<Message>> exportTo(const Map &map, const QString &path, int cellPixels = usualCellPixels);

} // namespace tw
