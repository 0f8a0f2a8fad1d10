#pragma once

#include "core/games/platformer/solver/run_meter.h"

namespace tw::platformer {

/// A few ticks of play that a search treats as one step. It holds on to a jump under way, unless its style is to let
/// go.
struct Move
{
    enum class Style : quint8 {
        Run,
        Jump,
        Hop,     ///< the shortest jump
        CutJump, ///< run, and let go of the jump
        ClimbUp,
        ClimbDown,
        Wait,
        Strike,
        Shoot, ///< and take up the sword again, with the arrow still in flight
    };

    Style style = Style::Run;
    qint8 direction = 0;
    qint16 ticks = 1;
    qint16 aimDegrees = 0;
    bool isArmed = false; ///< it draws the sword on the monsters that come near

    bool jumps() const { return style == Style::Jump || style == Style::Hop; }
};

/// Plays moves through the real step. The same move from the same state gives the same inputs.
class MoveRunner
{
public:
    /// A careful player stops well before a ledge, strikes from close by, and is measured.
    enum class Manner { Quick, Careful };

    struct Ending
    {
        bool isAtLedge = false;
        std::optional<RunMeter> meter{}; ///< if it is careful
    };

    MoveRunner(const World &world, Manner manner) : m_world(world), m_manner(manner) {}

    /// Stops early on landing, on the last tick before running off a ledge, and when the level ends. Adds its inputs
    /// to `record` if given.
    Ending play(State &state, Move move, Replay *record = nullptr) const;

    /// A blow, or else if allowed a shot, that hits this tile or monster as the player goes on in that direction.
    std::optional<Move> attackOn(const State &state, Cell target, qint8 direction, bool mayShoot) const;

private:
    class Performance;

    const World &m_world;
    Manner m_manner;
};

} // namespace tw::platformer
