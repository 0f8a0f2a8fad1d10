#pragma once

#include "core/game/interfaces/input.h"

#include <chrono>

namespace tw {

/// Turns elapsed time into whole ticks, at the same rate on any display.
class GameClock
{
public:
    /// How many ticks are due after this much more time. A stall is forgotten, not caught up with.
    Tick advance(std::chrono::nanoseconds elapsed)
    {
        constexpr std::chrono::nanoseconds tickLength =
            std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
        constexpr Tick mostAtOnce = 3;
        m_owed += elapsed > mostAtOnce * tickLength ? tickLength : elapsed;
        const auto due = Tick(m_owed / tickLength);
        m_owed %= tickLength;
        return due;
    }

private:
    std::chrono::nanoseconds m_owed{};
};

} // namespace tw
