#pragma once

#include "core/games/platformer/solver/win_search.h"

namespace tw::platformer {

enum class Polish {
    Rough, ///< one careful search, which is enough to compare levels by
    Full,
};

/// Looks for the run of a good, calm player, and gives the best that it has when the budget is spent. If that is tight,
/// it is so where no way round was found. It falls back on `run` only where no careful search gets through,
/// and gives nothing if the time ran out before one could.
std::optional<PlayedRun> polished(const World &world, WinSearch &search, PlayedRun run, Polish polish,
                                  const Budget &budget);

} // namespace tw::platformer
