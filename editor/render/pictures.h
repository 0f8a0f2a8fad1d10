#pragma once

#include "core/formats/tmx/tmx.h"

#include <QIcon>
#include <QImage>

namespace tw {

/// Why a picture of this many cells is too large, if it is.
std::optional<Message> pictureRefusal(QSize cells, int cellPixels);

/// The whole level at `cellPixels` a cell.
Result<QImage> levelPicture(const Map &map, int cellPixels);

/// A tile standing alone on the game's background, `size` physical pixels square.
QIcon tileIcon(Tile tile, const TileTable &tiles, int size, bool isDark);

QImage tilesetPicture(const Map &map, const TmxTileset &tileset);

} // namespace tw
