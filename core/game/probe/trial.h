#pragma once

#include "core/game/interfaces/input.h"
#include "core/level/diagnostic.h"

#include <QPointF>

namespace tw {

struct Map;

namespace codes {
inline constexpr Code gameRejects{"game-rejects"};
} // namespace codes

/// What came of trying a level in the user's own game. A miss says nothing of whether the level can be won.
struct Trial
{
    enum class Result {
        Loaded, ///< and there was no run to play
        Won,
        NotConfirmed,
        Rejected,
    };

    /// Where the game's player first left the path of the solver's run.
    struct Parting
    {
        Tick tick = 0;
        Cell cell;
    };

    Result result = Result::Loaded;
    int tries = 0; ///< the first plays the run as written, and the others steer; 0 for a win that is only remembered
    std::optional<Parting> parting{};

    /// Why the level was rejected, what ended the try that got furthest, or what went wrong after a win.
    Message cause{};

    /// Of the player in that try or the winning one, in cells from the grid's top left.
    QList<QPointF> path{};

    bool isWonAsWritten() const { return result == Result::Won && tries == 1; }

    /// Takes note of a parting, if these are the first positions to differ. They are in cells.
    void compare(Tick tick, QPointF planned, QPointF actual);

    /// In a few sentences.
    Message describe(const Map &map) const;

    /// Of one that was rejected.
    Diagnostic toDiagnostic(const Map &map) const;
};

} // namespace tw
