#pragma once

#include "core/platformer/rules/mover.h"
#include "core/platformer/rules/world.h"

namespace tw::platformer {

/// Plays one tick. The game, replays and the solver all run this one function.
Events step(const World &world, State &state, Input input, Mover &mover);

/// Whether she is not rising and has something solid just under her feet.
bool isGrounded(const World &world, const State &state);

} // namespace tw::platformer
