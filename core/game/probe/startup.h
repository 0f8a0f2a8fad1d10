#pragma once

#include "core/game/probe/stage.h"

namespace tw::probe {

/// Why the game is not playing a level.
struct Refusal
{
    enum class Cause {
        Level,   ///< it read the level, and then failed or did not play it
        Game,    ///< it never came to read a level
        Process, ///< see Host::failure()
    };

    Cause cause = Cause::Level;
    Message reason;
};

/// A game that has played the first tick of a level.
struct Startup
{
    Stage stage;
    Placement placement;
    QString levelName; ///< the file that the game takes it for

    /// Loads the level, and presses past any title screen.
    static Result<Startup, Refusal> of(Host &host, const Map &map, Seed seed);

    /// The same in a fresh process, where the game's own errors are followed, even those that it catches.
    static Result<Startup, Refusal> traced(Host &host, const Map &map);
};

} // namespace tw::probe
