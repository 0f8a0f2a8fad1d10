#pragma once

#include "core/games/platformer/solver/win_search.h"

namespace tw::platformer {

/// Looks for a run that is roomy and plain, and gives the best that it has when the budget is spent.
PlayedRun polished(const World &world, WinSearch &search, PlayedRun run, const Budget &budget);

/// The run without the jumps, attacks, turns and pauses that it wins as roomily without.
PlayedRun tidied(const World &world, PlayedRun run, const Budget &budget);

} // namespace tw::platformer
