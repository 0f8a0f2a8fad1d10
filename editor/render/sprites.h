#pragma once

#include "core/game/interfaces/scene.h"
#include "core/settings/tile_table.h"

#include <QImage>

namespace tw {

/// One of the SVG files under icons/, with one colour in it swapped for another if given.
QImage renderSvg(const QString &name, QSize size, QByteArrayView fromColour = {}, QColor toColour = {});

/// `tint` replaces the body colour of the sprites that have one, unless it is 0.
QImage renderSprite(const QString &name, int size, quint32 tint = 0);

/// Where the user's picture of a tile lies, from the top left of a cell of this size.
QRect placeOfPicture(const TileType &type, QSize picture, int size);

/// Whether the tile's picture is larger than its cell.
bool overflowsCell(const TileType &type);

/// A tile's picture, for cells of this size: the user's own, or its sprite, or else its character. If it overflows
/// the cell, the image's offset() is its top left from the cell's. `sprite` picks another frame. A picture
/// that cannot be read shows as a crossed-out character, and one that is still being decoded as a plain one.
QImage renderTile(Tile tile, const TileTable &tiles, int size, TileVariant variant = TileVariant::Usual,
                  const QString &sprite = {});

/// The same, shrunk to fit the cell if need be.
QImage renderSwatch(Tile tile, const TileTable &tiles, int size);

} // namespace tw
