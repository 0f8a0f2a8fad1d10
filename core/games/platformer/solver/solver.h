#pragma once

#include "core/game/interfaces/solution.h"
#include "core/game/map.h"

namespace tw::platformer {

enum class Persistence {
    Brief, ///< it gives up after its first searches
    WholeBudget,
};

/// Decides what it can within the budget, in under 1 GB. The map has exactly one start.
///
/// It runs on one thread, and its searches are limited by their states. So a verdict that comes in time is the same
/// on every machine.
Solution solveLevel(const Map &map, const Budget &budget, Persistence persistence = Persistence::WholeBudget);

} // namespace tw::platformer
