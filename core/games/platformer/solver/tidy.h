#pragma once

#include "core/games/platformer/solver/run_meter.h"

namespace tw::platformer {

/// The run without the jumps, attacks, turns and pauses that it wins as safely without. Its first `keptTicks` stay.
PlayedRun tidied(const World &world, PlayedRun run, Tick keptTicks, const Budget &budget);

} // namespace tw::platformer
