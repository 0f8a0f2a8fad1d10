#pragma once

#include "core/games/top_down/board.h"

namespace tw::top_down {

namespace behaviours {
const Behaviour &patroller();
const Behaviour &stalker();
} // namespace behaviours

/// An enemy of the grid game. It goes over everything that is not solid.
struct Enemy
{
    Cell home;
    Cell cell;
    Cell from;    ///< where it was before its last step
    Cell heading; ///< none for one that chases
    Tick every = 0;

    bool chases() const { return heading == Cell(); }
    bool stepsAt(Tick tick) const { return tick % every == 0; }
};

/// Where the level has them, in reading order.
QList<Enemy> enemiesOn(const Board &board);

/// Moves those that step at this tick.
void moveEnemies(const Board &board, const Progress &progress, Cell player, Tick tick, QList<Enemy> &enemies);

/// For the editor: where each goes while no lock is open, and the player stays there.
QList<Mark> routesOf(const Board &board, const QList<Enemy> &enemies, std::optional<Cell> player);

} // namespace tw::top_down
