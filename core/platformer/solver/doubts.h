#pragma once

#include "core/platformer/rules/terrain.h"

namespace tw::platformer {

/// Lists what the map holds that the user's game may understand and we do not: a ladder, a portal,
/// wiring. With any of these, no proof about our game says anything about theirs. Empty if none.
Message doubtsAbout(const Map &map, const Terrain &terrain);

} // namespace tw::platformer
