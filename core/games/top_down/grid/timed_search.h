#pragma once

#include "core/games/top_down/grid/grid_world.h"

namespace tw::top_down {

/// A winning run among enemies, which waits for them where it must. It goes at a person's pace if that can win.
std::optional<Replay> findTimedRun(const GridWorld &world, Cell start, const Budget &budget);

} // namespace tw::top_down
