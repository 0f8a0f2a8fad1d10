#include "core/level/resize_offset.h"

namespace tw {
namespace {

/// The nearest cells count the most. New ones do not count, as each game fills them in its own way.
double unlikeness(Cell centre, Cell offset, const Grid &before, const Grid &after)
{
    constexpr int radius = 24;
    double sum = 0;
    for (Cell step{0, -radius}; step.row <= radius; ++step.row) {
        for (step.column = -radius; step.column <= radius; ++step.column) {
            const Cell cell = centre + step;
            if (before.contains(cell) && before.at(cell) != after.at(cell + offset))
                sum += 1.0 / (1 + step.column * step.column + step.row * step.row);
        }
    }
    return sum;
}

/// Lines were added or removed after the centre, before it, or on both sides.
QList<int> candidates(int growth)
{
    constexpr int mostTried = 32;
    QList<int> offsets{0, growth, growth / 2};
    for (int part = 1; part < std::min(std::abs(growth), mostTried); ++part)
        offsets.append(growth < 0 ? -part : part);
    return offsets;
}

} // namespace

Cell offsetAfterResize(Cell centre, const Grid &before, const Grid &after)
{
    Cell best;
    double least = unlikeness(centre, best, before, after);
    for (const int rows : candidates(after.height() - before.height())) {
        for (const int columns : candidates(after.width() - before.width())) {
            if (const double sum = unlikeness(centre, {columns, rows}, before, after); sum < least) {
                least = sum;
                best = {columns, rows};
            }
        }
    }
    return best;
}

} // namespace tw
