#pragma once

#include "core/game/interfaces/probing.h"

namespace tw::platformer {

/// Plays the run in the user's game as it is written. If that does not win, it goes back to a while before the loss,
/// and steers from there with what it has seen of the game's monsters and platforms.
Trial flyRun(const TrialRequest &request);

} // namespace tw::platformer
