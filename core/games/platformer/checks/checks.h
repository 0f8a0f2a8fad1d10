#pragma once

#include "core/games/platformer/sim/terrain.h"

namespace tw::platformer {

/// Unknown tiles, the start, slimes, arrows and the next map.
void checkTiles(const Map &map, const Terrain &terrain, Diagnostics &found);

/// Switches, gates and actions.
void checkWiring(const Map &map, const Terrain &terrain, Diagnostics &found);

/// How they are spelt, and what PyYAML would read otherwise than we do.
void checkWiringStyle(const Map &map, Diagnostics &found);

/// What is at a cell, to follow "there is": "a crate", "nothing".
Message describeContent(const Map &map, Cell cell);

} // namespace tw::platformer
