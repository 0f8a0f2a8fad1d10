#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// Every step can be walked back, and a key only opens. So a level can be won just if each goal can be reached.
Solution solveGrid(const Map &map, const Budget &budget);

} // namespace tw::top_down
