#pragma once

#include "core/game/game.h"

namespace tw::top_down {

/// A wire adds its switch to the gate's formula with "and".
Links adventureLinks();

/// A switch's id and state, and a gate's formula as a tree.
Properties adventureProperties();

/// Entries follow their tiles, and an erased switch leaves the formulas that named it.
HeaderUpkeep adventureUpkeep();

} // namespace tw::top_down
