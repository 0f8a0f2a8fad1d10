#pragma once

#include "core/game/play/random.h"
#include "core/level/grid.h"

namespace tw {

/// The sizes for which a layout can be generated.
inline constexpr int smallestGeneratedSide = 5;
inline constexpr int largestGeneratedSide = 255;

struct MazeStyle
{
    Tile wall = emptyTile;
    Tile floor = emptyTile;
    bool isSymmetric = false; ///< between left and right
    int deadEndsKept = 0;     ///< out of 100
};

/// Corridors one cell wide within a wall. All are joined, and there is at least one loop.
Grid braidedMaze(QSize size, const MazeStyle &style, Random &random);

/// The cells with this tile that can be walked to from `start`, which comes first. The nearer come before the further.
QList<Cell> cellsByDistance(const Grid &grid, Tile floor, Cell start);

} // namespace tw
