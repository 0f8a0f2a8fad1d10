#include "core/games/top_down/grid/grid_session.h"

#include "core/game/checks/common_checks.h"
#include "core/level/resize_offset.h"

namespace tw::top_down {

GridSession::GridSession(const Map &map, const Start &start)
    : m_world(std::make_shared<const GridWorld>(map)),
      m_scenery(m_world->scenery(map.tiles().firstOf(behaviours::floor()).value_or(emptyTile))),
      m_progress(m_world->freshProgress())
{
    m_progress.score = start.carried.value_or(Tally()).score;
    const Cell own = findStarts(map.grid(), map.tiles()).value(0);
    m_cell = start.cell.value_or(own);
    if (const TileType *type = map.tiles().find(map.grid().at(own)); type && type->look.picture)
        m_playerTile = type->tile;
    if (const auto *earlier = dynamic_cast<const GridSession *>(start.resumed))
        resume(*earlier);
}

/// The player stays put, and the coins that were taken stay taken.
void GridSession::resume(const GridSession &earlier)
{
    const Cell offset = offsetAfterResize(earlier.m_cell, earlier.m_world->grid(), m_world->grid());
    m_cell = earlier.m_cell + offset;
    m_progress.keys = earlier.m_progress.keys;
    m_progress.score = earlier.m_progress.score;
    m_steps = earlier.m_steps;
    const GridWorld &old = *earlier.m_world;
    for (const Cell coin : m_world->coins()) {
        const Cell was = coin - offset;
        if (old.at(was).is(behaviours::coin()))
            m_progress.taken.setBit(m_world->coinNumber(coin), earlier.m_progress.taken.testBit(old.coinNumber(was)));
    }
    m_progress.coinsLeft = int(m_progress.taken.count(false));
}

Events GridSession::step(Input input)
{
    const std::optional<Direction> pressed = firstOf(input.buttons & ~std::exchange(m_held, input.buttons));
    if (pressed || !m_direction || !input.holds(m_direction->button))
        m_direction = pressed ? pressed : firstOf(input.buttons);
    m_sinceStep = std::min(m_sinceStep + 1, ticksPerStep);
    Events happened;
    if (pressed || (m_direction && m_sinceStep == ticksPerStep))
        walk(m_direction->step, happened);
    return happened;
}

void GridSession::walk(Cell step, Events &happened)
{
    const std::optional<Cell> next = m_world->enter(m_cell + step, m_progress);
    m_sinceStep = 0;
    m_lastStep = next == m_cell + step ? step : Cell();
    if (!next)
        return;
    if (*next != m_cell + step)
        happened.append(events::portal);
    m_cell = *next;
    ++m_steps;

    TickContext context{*m_world, m_progress, happened};
    m_world->at(m_cell).touch(context, m_cell);
    if (m_world->traitsAt(m_cell).danger != Danger::None) {
        m_outcome = Outcome::Lost;
        happened.append(events::lose);
    }
    if (m_world->winsAt(m_cell, m_progress))
        m_outcome = Outcome::Won;
}

/// The picture slides into the cell that the player is already in.
QPointF GridSession::player() const
{
    const qreal behind = m_outcome == Outcome::Playing
        ? qreal(ticksPerStep - 1 - std::min(m_sinceStep, ticksPerStep - 1)) / ticksPerStep
        : 0;
    return centreOf(m_cell) - QPointF(m_lastStep.toPoint()) * behind;
}

Scene GridSession::scene(CellRect visible) const
{
    Scene scene;
    visible &= m_scenery.bounds();
    for (Cell cell{0, visible.top()}; cell.row <= visible.bottom(); ++cell.row) {
        for (cell.column = visible.left(); cell.column <= visible.right(); ++cell.column) {
            if (!m_world->traitsAt(cell).isActor)
                continue;
            if (const std::optional<TileVariant> variant = m_world->at(cell).appearance(*m_world, m_progress, cell))
                scene.actors.append({.centre = centreOf(cell), .tile = m_world->grid().at(cell), .variant = *variant});
        }
    }
    scene.actors.append({player(), m_playerTile, m_playerTile == emptyTile ? "pawn" : nullptr});
    const QRectF box(rectOf(m_cell));
    scene.hitboxes.append({Mark::Shape::Outline, box.topLeft(), box.bottomRight()});
    if (m_outcome == Outcome::Lost)
        scene.culprit = player();
    return scene;
}

QList<HudItem> GridSession::hudItems() const
{
    QList<HudItem> items{{"footsteps", Message::tr("Steps"), QString::number(m_steps)}};
    if (const int coins = sizeOf(m_world->coins()); coins > 0)
        items.append({"coin", Message::tr("Coins"), QString("%1 / %2").arg(coins - m_progress.coinsLeft).arg(coins)});
    if (!m_progress.keys.isEmpty())
        items.append({"key", {}, QString::number(m_progress.keys.size())});
    return items;
}

} // namespace tw::top_down
