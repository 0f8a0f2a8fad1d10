#pragma once

#include "core/game/interfaces/input.h"
#include "core/games/maze/board.h"

namespace tw::maze {

enum class Character : quint8 { Red, Pink, Cyan, Orange };
enum class Phase : quint8 { Scatter, Chase };

/// What a ghost looks at to choose its target.
struct ChaseContext
{
    QSize size;
    Cell player;
    Direction playerFacing = Direction::Left;
    Cell red;
};

Cell chaseTarget(Character character, Cell ghost, const ChaseContext &chase);
Cell scatterTarget(Character character, QSize size);

/// The exit nearest the target. It is never the way back, except in a dead end.
Direction towards(const Board &board, Cell cell, Direction facing, Cell target);

/// The arcade's schedule. The clock stands still during fright.
Phase phaseAt(Tick clock);

} // namespace tw::maze
