#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// Plays one tick. The game, replays and the solver all run this one function.
Events step(const World &world, State &state, Input input);

/// What holds the player up, as the next tick will find it.
Support supportOf(const World &world, const State &state);

inline bool isGrounded(const World &world, const State &state)
{
    return supportOf(world, state).isOnGround;
}

} // namespace tw::platformer
