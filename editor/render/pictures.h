#pragma once

#include "core/exchange/tmx.h"

#include <QImage>

namespace tw {

inline constexpr int largestPictureSide = 32'000;
inline constexpr qint64 largestPicturePixels = 100'000'000;

/// The whole level at `cellPixels` a cell. Fails past the sizes above.
Result<QImage> levelPicture(const Map &map, int cellPixels);

QImage tilesetPicture(const Map &map, const TmxTileset &tileset);

} // namespace tw
