#pragma once

#include "core/settings/tile_table.h"

namespace tw {

/// What tiles are listed under, in order.
enum class TileGroup { Terrain, Goals, Dangers, Mechanisms, Decoration, Undefined };

/// `type` is null for a character that nothing defines.
TileGroup groupOf(const TileType *type);
QString nameOf(TileGroup group);

} // namespace tw
