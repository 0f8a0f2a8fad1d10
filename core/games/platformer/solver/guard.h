#pragma once

#include "core/games/platformer/solver/run_meter.h"

namespace tw::platformer {

/// The same run, with strokes of the sword at wherever a monster may be about to meet the player. The monsters of the
/// user's game are not just where ours are, so this makes it likelier to win there.
/// It stays as it is if the budget runs out first.
PlayedRun guarded(const World &world, PlayedRun run, const GameControls &controls, const Budget &budget);

} // namespace tw::platformer
