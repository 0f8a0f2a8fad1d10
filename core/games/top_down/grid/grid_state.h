#pragma once

#include "core/games/top_down/grid/grid_world.h"

namespace tw::top_down {

/// All that changes while a grid game is played, however the player is steered.
struct GridState : Progress
{
    Cell cell;
    Tick tick = 0;
    int steps = 0;
    QList<Enemy> enemies;
    Outcome outcome = Outcome::Playing;

    static GridState initial(const GridWorld &world, Cell start);

    /// Plays one tick, in which the player may try to step into a cell.
    Events play(const GridWorld &world, std::optional<Cell> target);

    /// Goes on from a state of the level before an edit, which has moved its cells by `offset`.
    void resume(const GridWorld &world, const GridWorld &old, const GridState &was, Cell offset);

    /// All but the player.
    QList<Actor> actorsIn(const GridWorld &world, CellRect visible) const;
    QList<HudItem> hudItems() const;
    Positions positions() const;
};

} // namespace tw::top_down
