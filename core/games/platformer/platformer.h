#pragma once

#include "core/game/game.h"

namespace tw::platformer {

/// As it is in the course's format. The catalog takes from it what another format cannot hold.
Game game();

} // namespace tw::platformer
