#pragma once

#include "core/game/interfaces/input.h"

#include <QPointF>

namespace tw {

/// Where bats are at any tick, so that the game's state need not hold them.
///
/// The seed draws a few smooth closed curves through the origin. Each bat flies one of them,
/// turned or mirrored.
class BatFlights
{
public:
    /// In pixels.
    static constexpr int radius = 128;
    static constexpr qreal stride = 2;

    BatFlights() = default;
    BatFlights(Seed seed, int batCount);

    /// From the bat's start, in pixels, once it has flown that many strides.
    QPointF offset(int bat, qreal strides) const;

private:
    std::vector<std::vector<QPointF>> m_loops;
};

} // namespace tw
