#pragma once

#include "core/game/interfaces/solution.h"
#include "core/game/map.h"

namespace tw::platformer {

/// The physics, and what the header holds that the user's game may understand and we do not.
Assumptions assumptionsOf(const Map &map);

} // namespace tw::platformer
