#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/sim/world.h"

#include <span>

namespace tw::platformer {

/// A monster as the user's own game may move it, which would meet the player of some run.
struct Phantom
{
    static constexpr Tick notice = 12; ///< for how long before the meeting its places are kept

    Tick meeting = 0;
    qreal chance = 0; ///< that the game has it so
    int health = 1;
    std::array<Box, notice + 1> places{}; ///< backwards from the meeting

    const Box &placeAt(Tick tick) const { return places[size_t(meeting - tick)]; }
};

/// The phantoms whose meetings are in the `ticks` after `start`, in their order. `bodies` has the player's, by tick.
/// A monster that the run kills has them too, since the game's may have been missed.
std::vector<Phantom> phantomsAfter(const World &world, Tick start, Tick ticks, std::span<const Box> bodies,
                                   const Budget &budget);

} // namespace tw::platformer
