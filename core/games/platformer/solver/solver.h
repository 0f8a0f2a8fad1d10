#pragma once

#include "core/game/map.h"
#include "core/game/solution.h"

namespace tw::platformer {

/// Decides what it can within the budget, in under 1 GB. The map has exactly one start.
Solution solveLevel(const Map &map, const Budget &budget);

} // namespace tw::platformer
