#pragma once

#include "core/games/maze/board.h"

#include <QPointF>

namespace tw::maze {

/// Distances in a maze. The hero's 7.5 cells a second is a whole number of them in a tick.
using Steps = int;
inline constexpr Steps stepsPerCell = 128;
inline constexpr Steps playerSpeed = 16;

/// Someone on the way from the centre of a cell to the centre of the next.
struct Walker
{
    Cell cell;
    Direction facing = Direction::Left;
    Steps progress = 0;

    /// In cells: (0, 0) is the centre of the top left one.
    QPointF position() const { return cell.toPoint() + QPointF(stepOf(facing).toPoint()) * progress / stepsPerCell; }
    QPointF centre() const { return position() + QPointF(0.5, 0.5); }
    Cell nearestCell(const Board &board) const
    {
        return progress > stepsPerCell / 2 ? *board.neighbour(cell, facing) : cell;
    }
    /// Within 0.6 cell, also across a tunnel.
    bool touches(const Walker &other, const Board &board) const;

    void reverse(const Board &board);

    /// Walks on. At each centre `choose()` gives the way to go; a blocked way means standing still.
    template <class Chooser>
    void advance(const Board &board, Steps distance, Chooser choose)
    {
        while (distance > 0) {
            if (progress == 0)
                facing = choose();
            const std::optional<Cell> next = board.neighbour(cell, facing);
            if (!next)
                return;
            const Steps taken = std::min(distance, stepsPerCell - progress);
            distance -= taken;
            progress = (progress + taken) % stepsPerCell;
            if (progress == 0)
                cell = *next;
        }
    }
};

} // namespace tw::maze
