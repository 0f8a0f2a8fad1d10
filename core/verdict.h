#pragma once

#include "core/game/game.h"

namespace tw {

/// Asks the game's solver about any map at all, and then takes back whatever it cannot know: a proof
/// about our game says nothing about the user's while anything that could matter is not understood.
Solution solve(const Map &map, const Budget &budget);

} // namespace tw
