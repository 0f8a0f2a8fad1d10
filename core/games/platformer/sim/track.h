#pragma once

#include "core/games/platformer/sim/geometry.h"
#include "core/level/cell.h"
#include "core/text/limits.h"

#include <QHash>
#include <QList>

namespace tw::platformer {

/// Where the user's own game has been seen to put a platform or a monster, from its place in the file.
class Track
{
public:
    /// Ticks are noted in turn. If an earlier run saw it elsewhere then, the rest of that run is forgotten.
    void note(Tick tick, Point offset);

    /// Past the last tick that was seen, it goes on with its patrol from there, or with none, drifts on for a cell.
    Point offsetAt(Tick tick, const PingPong &patrol, Axis axis, Length speed) const;

    /// Around every offset that was seen, with room for a drift.
    const Box &bounds() const { return m_bounds; }

private:
    /// Its latest move, unless it has been at rest for a while.
    Point lastMove() const;

    QList<Point> m_offsets{Point()}; ///< by tick
    Box m_bounds;
};

/// By the cell of a monster, or the first cell of a platform's first arrows.
using Tracks = QHash<Cell, Track>;

} // namespace tw::platformer
