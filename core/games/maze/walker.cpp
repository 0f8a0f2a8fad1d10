#include "core/games/maze/walker.h"

namespace tw::maze {

bool Walker::touches(const Walker &other, const Board &board) const
{
    const Cell apart =
        (cell - other.cell) * stepsPerCell + stepOf(facing) * progress - stepOf(other.facing) * other.progress;
    const auto shortest = [&](int steps, int cells) {
        const int around = std::abs(cells * stepsPerCell - std::abs(steps));
        return board.legend().wraps ? std::min(std::abs(steps), around) : steps;
    };
    const qint64 squared =
        squaredDistance({shortest(apart.column, board.width()), shortest(apart.row, board.height())}, {});
    return squared * 100 <= qint64(36) * stepsPerCell * stepsPerCell;
}

void Walker::reverse(const Board &board)
{
    if (progress > 0) {
        cell = *board.neighbour(cell, facing);
        progress = stepsPerCell - progress;
    }
    facing = opposite(facing);
}

} // namespace tw::maze
