#pragma once

#include "core/games/platformer/solver/effort.h"
#include "core/games/platformer/solver/moves.h"

namespace tw::platformer {

/// What a careful player has put up with on the way to some state. Its cost is in pixels: the player would rather run
/// that much further.
struct Toll
{
    int cost = 0;
    int concessions = 0; ///< the tight spots, and the moves that hit something
    Reliances reliances{};
    Margin lastTight{}; ///< one spot is paid for once, however many moves it takes

    /// After one more move, which took this many ticks. Nothing if the effort forbids it.
    std::optional<Toll> after(const Physics &physics, const Effort &effort, Move move, Tick ticks,
                              const RunMeter &meter) const;

    /// What a move costs a person who watches it, before it is known where it leads.
    static int awkwardnessOf(Move move, Move previous);
};

} // namespace tw::platformer
