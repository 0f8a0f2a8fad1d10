#include "core/games/platformer/editing/jump_arcs.h"

#include "core/games/platformer/sim/step.h"
#include "core/level/edit.h"

namespace tw::platformer {

QList<QList<QPointF>> jumpArcsFrom(const Map &map, Cell from)
{
    constexpr int reach = 24;
    constexpr Tick longestFlight = 90;
    if (isWall(kindOf(map.grid().at(from), map.settings)))
        --from.row;

    // Only the walls nearby matter, and the player gets ground to jump from wherever the pointer is.
    const Cell corner = from - Cell{reach, reach};
    Map nearby{map.game, {}, map.settings, {.grid = Grid(QSize(2 * reach + 1, 2 * reach + 1))}};
    for (Cell cell; cell.row <= 2 * reach; ++cell.row) {
        for (cell.column = 0; cell.column <= 2 * reach; ++cell.column) {
            const Kind kind = kindOf(map.grid().at(corner + cell), map.settings);
            if (isWall(kind) || (cell == Cell{reach, reach + 1}))
                nearby.level.grid.set(cell, tileOf(isWall(kind) ? kind : Kind::HalfGrass));
        }
    }
    const World world(nearby, 0);
    Mover mover;
    QList<QList<QPointF>> arcs;
    for (const Button side : {Button::Left, Button::Right}) {
        State state = world.initialState(Cell{reach, reach});
        const int direction = side == Button::Left ? -1 : 1;
        const Cell ahead{reach + direction, reach};
        if (!isWall(world.terrain().at(ahead)) && !isWall(world.terrain().at(ahead + Cell{0, 1})))
            state.feet.x += direction * (cellSize / 2 + playerBox.right - world.physics().run);
        QList<QPointF> &arc = arcs.emplace_back();
        for (Input input{side | Button::Jump}; state.tick <= longestFlight; input = {side}) {
            arc.append(world.toCells(state.feet) + corner.toPoint());
            if (state.tick > 0 && (isGrounded(world, state) || arc.last().y() > map.grid().height() + 1))
                break;
            step(world, state, input, mover);
        }
    }
    return arcs;
}

} // namespace tw::platformer
