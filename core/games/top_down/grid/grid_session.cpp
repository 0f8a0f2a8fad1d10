#include "core/games/top_down/grid/grid_session.h"

#include "core/game/common_checks.h"
#include "core/level/resize_offset.h"

namespace tw::top_down {

GridSession::GridSession(const Map &map, const Start &start)
    : m_world(std::make_shared<const GridWorld>(map)),
      m_scenery(m_world->scenery(map.tiles().firstOf(behaviours::floor()).value_or(emptyTile),
                                 {Effect::Coin, Effect::Key, Effect::Lock, Effect::Exit})),
      m_taken(sizeOf(m_world->coins())), m_coinsLeft(sizeOf(m_taken)), m_score(start.carried.value_or(Tally()).score)
{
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
    m_keys = earlier.m_keys;
    m_score = earlier.m_score;
    m_steps = earlier.m_steps;
    for (const Cell coin : m_world->coins())
        m_taken.setBit(numberOf(coin),
                       earlier.m_world->at(coin - offset) == Effect::Coin && earlier.isTaken(coin - offset));
    m_coinsLeft = int(m_taken.count(false));
}

int GridSession::numberOf(Cell coin) const
{
    const std::vector<Cell> &coins = m_world->coins();
    return int(std::lower_bound(coins.begin(), coins.end(), coin) - coins.begin());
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
    const std::optional<Cell> next = m_world->enter(m_cell + step, m_keys);
    m_sinceStep = 0;
    m_lastStep = next == m_cell + step ? step : Cell();
    if (!next)
        return;
    if (*next != m_cell + step)
        happened.append(events::portal);
    m_cell = *next;
    ++m_steps;

    const Effect effect = m_world->at(m_cell);
    if (effect == Effect::Coin && !isTaken(m_cell)) {
        m_taken.setBit(numberOf(m_cell));
        --m_coinsLeft;
        ++m_score;
        happened.append(events::coin);
    } else if (effect == Effect::Key && !m_keys.contains(m_world->groupAt(m_cell))) {
        m_keys.insert(m_world->groupAt(m_cell));
        happened.append(events::key);
    } else if (effect == Effect::Hazard) {
        m_outcome = Outcome::Lost;
        happened.append(events::lose);
    }
    if (m_coinsLeft == 0 && effect == (m_world->exits().empty() ? Effect::Coin : Effect::Exit))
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
            const Effect effect = m_world->at(cell);
            const bool needsKey =
                (effect == Effect::Key || effect == Effect::Lock) && !m_keys.contains(m_world->groupAt(cell));
            const bool isOpenExit = effect == Effect::Exit && m_coinsLeft == 0;
            if (needsKey || effect == Effect::Exit || (effect == Effect::Coin && !isTaken(cell)))
                scene.actors.append({.centre = centreOf(cell),
                                     .tile = m_world->grid().at(cell),
                                     .variant = isOpenExit ? TileVariant::Active : TileVariant::Usual});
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
    if (const int coins = sizeOf(m_taken); coins > 0)
        items.append({"coin", Message::tr("Coins"), QString("%1 / %2").arg(coins - m_coinsLeft).arg(coins)});
    if (!m_keys.isEmpty())
        items.append({"key", {}, QString::number(m_keys.size())});
    return items;
}

} // namespace tw::top_down
