#pragma once

#include "core/games/top_down/board.h"

namespace tw::top_down {

/// Where the way ends, from the cells that are not empty in `reach` to goals that are beyond them: the first wall, door
/// or danger on the way that has the fewest. For a lock, that is on the way to its key.
Cell findBlockage(const Board &board, const Grid &reach, QList<Cell> goals, const Budget &budget);

} // namespace tw::top_down
