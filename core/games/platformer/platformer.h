#pragma once

#include "core/game/game.h"

namespace tw::platformer {

const Game &game();

} // namespace tw::platformer
