#pragma once

#include "core/game/interfaces/probing.h"

namespace tw::platformer {

Probing probing();

} // namespace tw::platformer
