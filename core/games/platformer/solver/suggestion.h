#pragma once

#include "core/game/interfaces/solution.h"
#include "core/game/map.h"

namespace tw::platformer {

/// The fewest changes of plain terrain found, at most three, after which a level that cannot be won is solved:
/// with a roomy margin, if as few give one. Empty if none is found.
QList<Span> suggestChanges(const Map &map, const Budget &budget);

} // namespace tw::platformer
