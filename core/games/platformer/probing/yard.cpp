#include "core/games/platformer/probing/yard.h"

namespace tw::platformer::yard {

Grid with(std::initializer_list<std::pair<Cell, Tile>> tiles)
{
    constexpr Tile grass = U'=';
    const int floor = start.row + 1;
    Grid grid({exit.column + 1, floor + 1});
    grid.set({0, floor}, grass, 9);
    grid.set({ledgeColumn, floor}, grass, wallColumn - ledgeColumn + 1);
    grid.set({wallColumn, start.row}, grass);
    grid.set({spare.column - 1, floor}, grass, 4);
    grid.set(start, U'S');
    grid.set(exit, U'E');
    for (const auto &[cell, tile] : tiles)
        grid.set(cell, tile);
    return grid;
}

probe::Gesture standingIn(const probe::LiveLevel &level, Cell cell, Length above)
{
    return {.place = level.standingAt(level.cornerOf(cell) + Point{cellSize / 2, above})};
}

probe::Gesture centredOn(const probe::LiveLevel &level, Point point)
{
    const Length halfHeight = level.playerBounds().height() / 2;
    return {.place = level.standingAt({point.x, std::max(point.y - halfHeight, floorHeight)})};
}

bool roams(const QList<Point> &path)
{
    const Box range = probe::boundsOf(path);
    return range.width() > px(4) || range.height() > px(16);
}

Length Bench::figure(const QString &key) const
{
    return findings.figures.value(key, lab.schema().parameter(key)->byDefault);
}

} // namespace tw::platformer::yard
