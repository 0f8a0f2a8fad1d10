#pragma once

#include "core/game/map.h"

namespace tw {

namespace codes {
inline constexpr Code notEnclosed{"not-enclosed"};
}

/// Those of the map's ShapeChecks that need no game: all but Reachable.
void checkShape(const Map &map, Diagnostics &found);

/// The spaces that the project takes for floor, since they are cut off from the outside. In reading order.
std::vector<Cell> spacesOfFloor(const Map &map);

} // namespace tw
