#pragma once

#include "core/game/game.h"

namespace tw::top_down::cub {

Interior interiorOf(const Map &map);

/// Gives the floor, and the void round it, the scene's own colours.
void tintTiles(Map &map);

/// The way that the map's start faces: see Eye.
qreal startDegreesOf(const Map &map);

} // namespace tw::top_down::cub
