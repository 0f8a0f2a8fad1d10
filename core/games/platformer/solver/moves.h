#pragma once

#include "core/game/replay.h"
#include "core/games/platformer/sim/step.h"

namespace tw::platformer {

/// A few ticks of play that a search treats as one step.
struct Move
{
    enum class Style : quint8 { Run, Jump, ClimbUp, ClimbDown, Wait, Strike, Shoot };

    Style style = Style::Run;
    qint8 direction = 0;
    qint16 ticks = 1;
    qint16 aimDegrees = 0;
};

/// Plays moves through the real step. The same move from the same state gives the same inputs.
class MoveRunner
{
public:
    explicit MoveRunner(const World &world)
        : m_world(world), m_visited(QSize(world.terrain().width(), world.terrain().height()))
    {
    }

    /// The cells that are not empty here are those that the player's centre has been in.
    const Grid &visited() const { return m_visited; }

    enum class Ending { Ordinary, AtLedge };

    /// Stops early on landing, on the last tick before running off a ledge, and when the level
    /// ends. Draws the sword on monsters that come near. Adds its inputs to `record` if given.
    Ending play(State &state, Move move, Replay *record = nullptr);

    /// A blow or a shot from where the player stands that should hit this switch.
    std::optional<Move> attackOn(const State &state, Cell switchCell) const;

private:
    void attack(State &state, Move move, Replay *record);
    void tick(State &state, Input input, Replay *record);
    Input withReflex(const State &state, Input input) const;
    std::optional<int> swordAngle(Point centre, const Box &target) const;
    bool shotHits(State state, int aimDegrees, Cell switchCell) const;

    const World &m_world;
    Grid m_visited;
};

} // namespace tw::platformer
