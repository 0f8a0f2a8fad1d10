#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/solver/footholds.h"

namespace tw::platformer {

/// Where the way ends, from the cells that are not empty in `reach` to goals that are beyond them: the gap, the wall or
/// the spikes that a designer would point at. It is the first obstacle on the way that takes the least mending.
Cell findBlockage(const Footholds &footholds, const Grid &reach, const QList<Cell> &goals, const Budget &budget);

} // namespace tw::platformer
