#pragma once

#include "core/game/interfaces/solution.h"
#include "core/game/probe/trial.h"

namespace tw {

namespace probe {
class Host;
class Lab;
class LiveLevel;
struct Findings;
} // namespace probe

/// A winning run, to be tried in the user's own game.
struct TrialRequest
{
    probe::Host &host;
    const Map &map;
    Replay run;
    Budget budget; ///< for the tries after the first
    std::function<void(int tries)> onTry{};
};

/// How a game's rules are put to the user's own game.
struct Probing
{
    /// A level that any such game should load.
    std::function<Grid()> plainLevel;

    /// Adds to the findings for as long as the game answers. `plain` is that level, as the lab has begun with it.
    std::function<void(probe::Lab &, const probe::LiveLevel &plain, probe::Findings &)> measure;

    /// The game is known to load the level.
    std::function<Trial(const TrialRequest &)> play;
};

} // namespace tw
