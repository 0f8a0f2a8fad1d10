#pragma once

#include "core/settings/picture_reader.h"
#include "core/settings/settings.h"

namespace tw {

/// Of any tile's picture.
inline const Parameter pictureScale{"scale", Message::tr("Scale"), Parameter::Kind::Decimal, 0, 1, 6400};

/// Adds the entries under a project file's "tiles" to the table.
void readTiles(const SettingsSchema &schema, SettingsReader &reader, PictureReader &pictures, const YamlNode &entries,
               Settings &settings);

/// The least width and height of this tile's box, in pixels.
int smallestBoxSide(const TileType &type);

} // namespace tw
