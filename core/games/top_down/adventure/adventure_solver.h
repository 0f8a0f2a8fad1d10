#pragma once

#include "core/game/game.h"

namespace tw::top_down {

Solver adventureSolver();

} // namespace tw::top_down
