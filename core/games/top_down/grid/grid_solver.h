#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// Every step can be walked back, and a key only opens. So a level with no enemies can be won just if each goal can be
/// reached. Enemies are never a proof that it cannot, since the user's own move differently.
Solution solveGrid(const Map &map, const Budget &budget);

} // namespace tw::top_down
