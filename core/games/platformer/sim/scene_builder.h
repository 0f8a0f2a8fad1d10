#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// `tiles` without those that move, change or are not shown in play.
Grid sceneryOf(const World &world, const Grid &tiles);

/// Everything else, as it looks in `state`.
Scene sceneOf(const World &world, const Grid &tiles, const State &state, CellRect visible);

} // namespace tw::platformer
