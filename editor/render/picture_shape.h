#pragma once

#include "core/settings/tile_table.h"

#include <QImage>
#include <QPolygon>

namespace tw {

/// Arcade's rule: the bounding box of the pixels that show, with each corner cut at 45° as far as it stays clear of
/// them. Its eight points are corners of pixels, and some may be the same. Empty if nothing shows.
QPolygon outlineOf(const QImage &image);

/// That outline of the tile's picture, where it is drawn in its cell. Nothing if it has no picture, or one too small.
std::optional<Shape> shapeOfPicture(const TileType &type);

} // namespace tw
