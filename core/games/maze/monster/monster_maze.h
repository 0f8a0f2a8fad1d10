#pragma once

#include "core/game/game.h"
#include "core/games/maze/board.h"

namespace tw::maze {

inline constexpr Legend monsterLegend{U'*', U'·', 0, U'X', U"O", false};

const Game &monsterMaze();

} // namespace tw::maze
