#pragma once

#include "core/game/interfaces/solution.h"
#include "core/game/map.h"

namespace tw::platformer {

/// Up to three different ways to make a level winnable, each with the fewest changes of plain terrain found, and at
/// most three. It looks near `blockedAt` first. Those that leave a roomy margin come first.
QList<Mend> suggestMends(const Map &map, Cell blockedAt, const Budget &budget);

} // namespace tw::platformer
