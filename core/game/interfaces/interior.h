#pragma once

#include "core/level/grid.h"
#include "core/settings/tile_table.h"

#include <array>

namespace tw {

/// A level as it is seen from inside.
struct Interior
{
    struct Surface
    {
        quint32 colour = 0; ///< RGB, for when there is no picture that can be drawn
        Picture picture{};
    };

    Grid grid{};
    QList<Tile> wallTiles{}; ///< the empty one too, unless spaces are floor
    QList<Tile> doorTiles{};
    std::array<Surface, 4> walls{}; ///< seen by looking north, south, west and east
    Surface door{};
    Surface floor{};
    Surface ceiling{};
    qreal startDegrees = 0; ///< the way that the player first looks: see Eye
};

} // namespace tw
