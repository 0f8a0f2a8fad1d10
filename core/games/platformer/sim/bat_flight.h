#pragma once

#include "core/games/platformer/sim/geometry.h"

#include <QPointF>

namespace tw::platformer {

/// Where bats are at any tick, so that the game's state need not hold them.
///
/// The seed draws a few smooth closed curves through the origin. Each bat flies one of them,
/// turned or mirrored, at two pixels a tick.
class BatFlights
{
public:
    static constexpr int radius = 128; ///< in pixels

    BatFlights() = default;
    BatFlights(Seed seed, int batCount);

    /// From the bat's start, in pixels.
    QPointF offset(int bat, Tick tick) const;

private:
    std::vector<std::vector<QPointF>> m_loops;
};

} // namespace tw::platformer
