#pragma once

#include "core/level/grid.h"
#include "core/text/result.h"

namespace tw {

/// The characters that stand for the three layers of bits.
struct BitRowTiles
{
    Tile wall = 0;
    Tile dot = 0;
    Tile powerDot = 0;
};

/// Reads the assignments `bits`, `terrain`, `pacgommes` and `superpacgommes` out of Python source,
/// which is never run.
Result<Grid> readBitRows(const QByteArray &python, BitRowTiles tiles);

/// The four assignments for a grid. With `existing` source, it replaces them there and keeps
/// every other byte, or fails if they are not there.
Result<QByteArray> writeBitRows(const Grid &grid, BitRowTiles tiles, const std::optional<QByteArray> &existing);

} // namespace tw
