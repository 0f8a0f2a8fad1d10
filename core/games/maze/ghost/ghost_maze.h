#pragma once

#include "core/game/game.h"
#include "core/games/maze/board.h"

namespace tw::maze {

inline constexpr Legend ghostLegend{U'%', U'.', U'o', U'P', U"G1234", true};

const Game &ghostMaze();

} // namespace tw::maze
