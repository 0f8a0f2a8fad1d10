#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// The game of the course's 2026 edition.
Game adventure();

/// Whether its tiles or its header tell this adventure from a platformer, where the project does not say.
bool looksLikeAdventure(const Level &level);

/// Whether a level that reads as a platformer could as well be an adventure that has lost its start.
bool mayBeAdventure(const Level &level);

} // namespace tw::top_down
