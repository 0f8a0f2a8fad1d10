#pragma once

#include "core/games/platformer/solver/route_search.h"

namespace tw::platformer {

/// The cells that are not empty in this are those that the player's centre has been in, in real runs with no goal.
Grid explore(const World &world, Targets &targets, const Budget &budget);

/// The cells where a real run has stood, and from which it is proved that the player can neither win nor lose.
QList<Cell> findTraps(const Footholds &footholds, Targets &targets, const Budget &budget);

} // namespace tw::platformer
