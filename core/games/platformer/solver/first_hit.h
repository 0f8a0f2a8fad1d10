#pragma once

#include "core/games/platformer/solver/route_search.h"

namespace tw::platformer {

/// What trying every aim from every state has shown. It settles the shots that clear a wall, or fail to, by a pixel.
struct FirstHits
{
    QList<Replay> openings{};  ///< some runs whose last tick attacks a switch, and will hit it
    QList<Cell> unreachable{}; ///< the targets that are proved out of reach, since no switch can be hit
};

/// Finds nothing if the states are too many, or anything but switches can change the level.
FirstHits findFirstHits(const Map &map, const World &world, const Budget &budget);

} // namespace tw::platformer
