#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// The first part of a tick, with the project's engine.
void movePlayer(TickContext &context, Input input);

/// What holds the player up, as the next tick will find it.
Support supportOf(const World &world, const State &state);

inline bool isGrounded(const World &world, const State &state)
{
    return supportOf(world, state).isOnGround;
}

} // namespace tw::platformer
