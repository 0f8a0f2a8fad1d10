#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// 42's project cub3D: a walk in the first person, with no goal.
Game cubGame();

} // namespace tw::top_down
