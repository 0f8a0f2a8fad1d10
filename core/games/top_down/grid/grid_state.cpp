#include "core/games/top_down/grid/grid_state.h"

#include "core/games/top_down/controls.h"

namespace tw::top_down {

GridState GridState::initial(const GridWorld &world, Cell start)
{
    GridState state;
    static_cast<Progress &>(state) = world.freshProgress();
    state.cell = start;
    state.enemies = world.enemies();
    return state;
}

Events GridState::play(const GridWorld &world, std::optional<Cell> target)
{
    Events happened;
    ++tick;
    const Cell from = cell;
    const std::optional<Cell> next = target ? world.enter(*target, *this) : std::nullopt;
    if (next) {
        if (next != target)
            happened.append(events::portal);
        cell = *next;
        ++steps;
        TickContext context{world, *this, happened};
        world.at(cell).touch(context, cell);
    }
    moveEnemies(world, *this, cell, tick, enemies);
    const auto catches = [&](const Enemy &enemy) {
        return enemy.cell == cell || (enemy.stepsAt(tick) && enemy.from == cell && enemy.cell == from);
    };
    if ((next && world.traitsAt(cell).danger != Danger::None) || std::ranges::any_of(std::as_const(enemies), catches)) {
        outcome = Outcome::Lost;
        happened.append(events::lose);
    } else if (next && world.winsAt(cell, *this)) {
        outcome = Outcome::Won;
    }
    return happened;
}

/// The player stays put, and the coins that were taken stay taken.
void GridState::resume(const GridWorld &world, const GridWorld &old, const GridState &was, Cell offset)
{
    cell = was.cell + offset;
    keys = was.keys;
    score = was.score;
    steps = was.steps;
    for (const Cell coin : world.coins()) {
        if (const Cell before = coin - offset; old.at(before).is(behaviours::coin()))
            taken.setBit(world.coinNumber(coin), was.taken.testBit(old.coinNumber(before)));
    }
    coinsLeft = int(taken.count(false));
}

QList<Actor> GridState::actorsIn(const GridWorld &world, CellRect visible) const
{
    constexpr Tick longestSlide = 8;
    QList<Actor> actors = world.actorsIn(visible, *this);
    for (const Enemy &enemy : enemies) {
        if (!visible.adjusted(-1, -1, 1, 1).contains(enemy.cell.toPoint()))
            continue;
        // The picture slides into the cell that the enemy is already in.
        const Tick slide = std::min(enemy.every, longestSlide);
        const qreal behind =
            outcome == Outcome::Playing ? qreal(std::max(slide - 1 - tick % enemy.every, 0)) / slide : 0;
        actors.append({.centre = centreOf(enemy.cell) + QPointF((enemy.from - enemy.cell).toPoint()) * behind,
                       .tile = world.grid().at(enemy.home),
                       .isFlipped = enemy.cell.column < enemy.from.column});
    }
    return actors;
}

QList<HudItem> GridState::hudItems() const
{
    QList<HudItem> items{{"footsteps", Message::tr("Steps"), QString::number(steps)}};
    if (const int coins = sizeOf(taken); coins > 0)
        items.append({"coin", Message::tr("Coins"), QString("%1 / %2").arg(coins - coinsLeft).arg(coins)});
    if (!keys.isEmpty())
        items.append({"key", {}, QString::number(keys.size())});
    return items;
}

Positions GridState::positions() const
{
    Positions positions{cell.toPoint(), {}};
    for (const Enemy &enemy : enemies)
        positions.monsters.append(enemy.cell.toPoint());
    return positions;
}

} // namespace tw::top_down
