#pragma once

#include "core/level/grid.h"
#include "core/text/result.h"

namespace tw::maze {

/// Reads the assignments `bits`, `terrain`, `pacgommes` and `superpacgommes` out of Python source,
/// which is never run. The grid is a ghost maze's, with no hero and no ghosts.
Result<Grid> readBitRows(const QByteArray &python);

/// The four assignments for a ghost maze. With `existing` source, it replaces them there and keeps
/// every other byte, or fails if they are not there.
Result<QByteArray> writeBitRows(const Grid &maze, const std::optional<QByteArray> &existing);

} // namespace tw::maze
