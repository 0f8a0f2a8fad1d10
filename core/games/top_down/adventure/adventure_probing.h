#pragma once

#include "core/game/interfaces/probing.h"

namespace tw::top_down {

Probing adventureProbing();

/// Plays the run as written, and then walks its path at the game's own pace, setting off at other times.
Trial walkRun(const TrialRequest &request);

} // namespace tw::top_down
