#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/solver/state_keys.h"

#include <span>

namespace tw::platformer {

inline constexpr Resolution coarse{8, px(32), 32};
inline constexpr Resolution medium{4, px(12), 16};
inline constexpr Resolution fine{2, px(5), 8};

enum class Grain {
    Even,
    Adaptive, ///< where it is held up, it tries shorter moves. That finds tight ways sooner, and long detours later
};

/// How hard a search tries, and what kind of run it wants.
struct Effort
{
    Resolution resolution;
    qsizetype mostNodes = 0;
    Temper temper = Temper::Fighting;
    Grain grain = Grain::Even;

    /// What a careful search may not do even where it finds no other way: rely on these, or be tight near those.
    Reliances forbidden{};
    std::span<const Cell> shunned{};

    /// The end of a run that is known to win. The doors that it has opened are opened before the exit is sought.
    const State *example = nullptr;
};

} // namespace tw::platformer
