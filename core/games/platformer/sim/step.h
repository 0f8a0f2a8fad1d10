#pragma once

#include "core/games/platformer/sim/player_movement.h"

namespace tw::platformer {

/// Plays one tick. The game, replays and the solver all run this one function.
Events step(const World &world, State &state, Input input);

} // namespace tw::platformer
