#pragma once

#include "core/game/interfaces/input.h"
#include "core/geometry/geometry.h"

#include <climits>
#include <numeric>

// The platformer's points are from the map's bottom left.
namespace tw::platformer {

inline constexpr Length cellSize = px(64);

/// The index of the cell that holds this coordinate.
constexpr int cellIndexOf(Length coordinate)
{
    return floorDivide(coordinate, cellSize);
}

/// A speed that need not be a whole Length for each tick.
struct FineSpeed
{
    static constexpr int stepsPerLength = 100;

    int steps = 0;

    static constexpr FineSpeed of(Length speed) { return {speed * stepsPerLength}; }

    /// No tick goes further.
    constexpr Length longestMove() const { return (steps + stepsPerLength - 1) / stepsPerLength; }
    constexpr qint64 distanceAfter(Tick ticks) const { return qint64(ticks) * steps / stepsPerLength; }
};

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

    /// After this many ticks it all repeats, if that is a number that a Tick can hold.
    constexpr Tick period(FineSpeed speed) const
    {
        const qint64 round = qint64(2) * (most - least) * FineSpeed::stepsPerLength;
        return most == least ? 1 : Tick(std::min<qint64>(round / std::gcd(round, speed.steps), INT_MAX));
    }
};

} // namespace tw::platformer
