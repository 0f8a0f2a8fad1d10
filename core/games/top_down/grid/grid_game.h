#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// With the tiles of 42's project so_long, and no checks of its shape.
Game gridGame();

/// The same, with so_long's checks.
Game berGame();

/// 42's project cub3D, as a walk with no goal.
Game cubGame();

} // namespace tw::top_down
