#pragma once

#include "core/games/platformer/sim/mover.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// Plays one tick. The game, replays and the solver all run this one function.
Events step(const World &world, State &state, Input input, Mover &mover);

/// Whether the player is not rising and has something solid just under the player's feet.
bool isGrounded(const World &world, const State &state);

} // namespace tw::platformer
