#pragma once

#include "core/game/interfaces/scene.h"
#include "core/settings/tile_table.h"

#include <QImage>

namespace tw {

/// A wall's sprite, cut to the tile's shape. Grass grows along the top edges, whatever their slope; any other wall
/// gets a dark rim.
QImage renderCutSprite(const TileType &type, int size, TileVariant variant);

/// Paints what overflows of a ramp's grass onto the picture of the ground under it.
void continueTurf(QImage &ground, const TileType &ramp);

} // namespace tw
