#pragma once

#include "core/game/interfaces/input.h"
#include "core/geometry/geometry.h"

#include <numeric>

// The platformer's points are from the map's bottom left.
namespace tw::platformer {

inline constexpr Length cellSize = px(64);

/// The index of the cell that holds this coordinate.
constexpr int cellIndexOf(Length coordinate)
{
    return floorDivide(coordinate, cellSize);
}

/// A to-and-fro movement between two offsets, which starts at 0.
struct PingPong
{
    Length least = 0;
    Length most = 0;
    bool startsBackwards = false; ///< towards `least`

    constexpr Length offsetAfter(qint64 distance) const
    {
        const Length span = most - least;
        if (span == 0)
            return 0;
        const qint64 start = startsBackwards ? span + most : -least;
        const auto phase = Length((start + distance) % (qint64(2) * span));
        return least + (phase <= span ? phase : 2 * span - phase);
    }

    /// After this many ticks it all repeats.
    constexpr Tick period(Length speed) const
    {
        return most == least ? 1 : 2 * (most - least) / std::gcd(2 * (most - least), speed);
    }
};

} // namespace tw::platformer
