#pragma once

#include "core/game/input.h"
#include "core/maze/board.h"

namespace tw::maze {

enum class Character : quint8 { Red, Pink, Cyan, Orange };
enum class Phase : quint8 { Scatter, Chase };

/// What a ghost looks at to choose its target.
struct Outlook
{
    QSize size;
    Cell hero;
    Direction heroFacing = Direction::Left;
    Cell red;
};

Cell chaseTarget(Character character, Cell ghost, const Outlook &outlook);
Cell scatterTarget(Character character, QSize size);

/// The exit nearest the target. It is never the way back, except in a dead end.
Direction towards(const Board &board, Cell cell, Direction facing, Cell target);

/// The arcade's schedule. The clock stands still during fright.
Phase phaseAt(Tick clock);

} // namespace tw::maze
