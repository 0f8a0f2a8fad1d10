#pragma once

#include "core/settings/picture_reader.h"
#include "core/settings/settings.h"

namespace tw {

/// Of any tile's picture.
inline const Parameter pictureScale{"scale", Message::tr("Scale"), Parameter::Kind::Decimal, 0, 1, 6400};

/// Adds the entries under a project file's "tiles" to the table.
void readTiles(const SettingsSchema &schema, SettingsReader &reader, PictureReader &pictures, const YamlNode &entries,
               Settings &settings);

/// The least width and height of this tile's shape, in pixels.
int smallestSide(const TileType &type);

/// Whether a project file may give the tile this shape: it is large enough, and not too far out of its cell.
bool isAllowedShape(const TileType &type, const Shape &shape);

/// Gives the tile a shape of the project's own.
void giveShape(TileType &type, const Shape &shape);

} // namespace tw
