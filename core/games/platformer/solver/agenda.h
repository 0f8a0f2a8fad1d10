#pragma once

#include "core/games/platformer/solver/moves.h"

#include <vector>

namespace tw::platformer {

/// Something for a search to try from one of its nodes.
struct Plan
{
    enum class Kind : quint8 { Move, FinerMoves, Waits, Attacks, Arrival };

    int rank = 0;     ///< the lowest goes first, and then the newest node's
    int distance = 0; ///< the part of its rank that is for the way left to go
    int node = 0;
    Kind kind = Kind::Move;
    quint8 fineness = 0;
    Move move{};
};

/// The plans that a search has yet to try.
///
/// A search that is held up may need a detour far behind it, or else a hard move just where it is. So while it gets no
/// nearer, an agenda that can press on takes turns: by rank, and with far more weight on being near the goal.
class Agenda
{
public:
    explicit Agenda(bool mayPressOn) : m_mayPressOn(mayPressOn) {}

    bool isEmpty() const { return m_heap.empty(); }
    const Plan &next() const { return m_heap.front(); }
    Plan take();
    void add(const Plan &plan);

    /// Tells it of a new node at this distance.
    void noteNode(int distance);

private:
    auto order() const;

    std::vector<Plan> m_heap;
    bool m_mayPressOn;
    bool m_isPressingOn = false;
    int m_nearest = std::numeric_limits<int>::max();
    int m_fruitlessNodes = 0;
    int m_patience = 1500;
};

} // namespace tw::platformer
