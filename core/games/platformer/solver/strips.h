#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// A narrow range of the player's places beside a tile, over which their contact is told by two boxes. They are to be
/// compared with the player's bounding box, and so may be inside out.
struct Strip
{
    Box inner;             ///< whoever overlaps this touches the tile
    Box outer;             ///< whoever touches the tile here overlaps this
    bool isGentle = false; ///< its top is a slope that can be run up

    bool isExact() const { return inner == outer; }
};

using Strips = QList<Strip>;

/// From left to right, and from the bottom left of the tile's cell. A box that meets a box is one exact strip.
Strips stripsOf(const World &world, const TerrainTile &tile);

} // namespace tw::platformer
