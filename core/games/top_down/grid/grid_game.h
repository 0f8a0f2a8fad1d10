#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// With the tiles of 42's project so_long, and no checks of its shape.
Game gridGame();

/// The same, with so_long's checks.
Game berGame();

} // namespace tw::top_down
