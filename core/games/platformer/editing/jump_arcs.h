#pragma once

#include "core/game/map.h"

#include <QPointF>

namespace tw::platformer {

/// The paths of the player's feet in a full jump to each side, off the edge of `from` or of the ground
/// below it, by the game's own movement. In cells. The shortest jumps come first, if the game has them.
QList<QList<QPointF>> jumpArcsFrom(const Map &map, Cell from);

} // namespace tw::platformer
