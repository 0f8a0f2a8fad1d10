#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// False only if no stroke could touch the box. `centre` is the player's.
bool isWithinSwordsReach(const Physics &physics, Point centre, const Box &box);

/// An angle at which the sword hits this piece.
std::optional<int> swordAim(const Physics &physics, Point centre, const Piece &target);

/// An angle at which an arrow, shot in the tick that has just led to `state` by a player whose centre was at `centre`,
/// hits what the file has at `target`. Every whole degree is considered, and the flattest shots come first. Of
/// neighbouring angles that all hit, it gives the middle one.
std::optional<int> bowAim(const World &world, const State &state, Point centre, Cell target);

} // namespace tw::platformer
