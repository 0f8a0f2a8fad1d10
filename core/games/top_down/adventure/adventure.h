#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// The game of the course's 2026 edition, as it is in the course's format.
Game adventureIn(const Format &format);

/// Whether these tiles tell an adventure from a platformer, where the project does not say.
bool looksLikeAdventure(const Grid &grid);

} // namespace tw::top_down
