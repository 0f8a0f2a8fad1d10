#pragma once

#include "core/settings/tile_table.h"

#include <QImage>

namespace tw {

/// One of the SVG files under icons/, with one colour in it swapped for another if given.
QImage renderSvg(const QString &name, QSize size, QByteArrayView fromColour = {}, QColor toColour = {});

/// `tint` replaces the body colour of the sprites that have one, unless it is 0.
QImage renderSprite(const QString &name, int size, quint32 tint = 0);

/// A tile's picture: its image or its sprite, or else its character. `info` is null for an unknown
/// tile. `spriteOverride` picks another frame.
QImage renderTile(Tile tile, const TileType *info, int size, const QString &spriteOverride = {});

} // namespace tw
