#pragma once

#include "core/level/grid.h"

namespace tw {

/// How far the surroundings of `centre`, a cell of `before`, have moved in `after` through a change of
/// size. It is judged by likeness, so it holds for typed and undone changes as well.
Cell offsetAfterResize(Cell centre, const Grid &before, const Grid &after);

} // namespace tw
