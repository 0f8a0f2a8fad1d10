#pragma once

#include "core/game/map.h"

namespace tw {

namespace codes {
inline constexpr Code notEnclosed{"not-enclosed"};
}

/// Those of the map's ShapeChecks that need no game: all but Reachable.
void checkShape(const Map &map, Diagnostics &found);

} // namespace tw
