#include "core/games/top_down/grid/grid_session.h"

#include "core/game/checks/common_checks.h"
#include "core/level/resize_offset.h"

namespace tw::top_down {

GridPlay::GridPlay(const Map &map, const Start &start)
    : m_world(std::make_shared<const GridWorld>(map)),
      m_scenery(m_world->scenery(map.tiles().firstOf(behaviours::floor()).value_or(emptyTile))),
      m_state(GridState::initial(*m_world, start.cell.value_or(findStarts(map.grid(), map.tiles()).value(0))))
{
    m_state.score = start.carried.value_or(Tally()).score;
    if (const auto *earlier = dynamic_cast<const GridPlay *>(start.resumed)) {
        const GridWorld &old = earlier->world();
        m_state.resume(*m_world, old, earlier->m_state,
                       offsetAfterResize(earlier->m_state.cell, old.grid(), map.grid()));
    }
}

Scene GridPlay::scene(CellRect visible) const
{
    Scene scene;
    scene.actors = m_state.actorsIn(*m_world, visible);
    if (m_state.outcome == Outcome::Lost)
        scene.culprit = player();
    return scene;
}

GridSession::GridSession(const Map &map, const Start &start) : GridPlay(map, start)
{
    const Cell own = findStarts(map.grid(), map.tiles()).value(0);
    if (const TileType *type = map.tiles().find(map.grid().at(own)); type && type->look.picture)
        m_playerTile = type->tile;
}

Events GridSession::step(Input input)
{
    const std::optional<Direction> pressed = firstOf(input.buttons & ~std::exchange(m_held, input.buttons));
    if (pressed || !m_direction || !input.holds(m_direction->button))
        m_direction = pressed ? pressed : firstOf(input.buttons);
    m_sinceStep = std::min(m_sinceStep + 1, ticksPerStep);
    if (!m_direction || (!pressed && m_sinceStep < ticksPerStep))
        return play(std::nullopt);

    const Cell target = state().cell + m_direction->step;
    Events happened = play(target);
    m_sinceStep = 0;
    m_lastStep = state().cell == target ? m_direction->step : Cell();
    return happened;
}

/// The picture slides into the cell that the player is already in.
QPointF GridSession::player() const
{
    const qreal behind = outcome() == Outcome::Playing
        ? qreal(ticksPerStep - 1 - std::min(m_sinceStep, ticksPerStep - 1)) / ticksPerStep
        : 0;
    return centreOf(state().cell) - QPointF(m_lastStep.toPoint()) * behind;
}

Scene GridSession::scene(CellRect visible) const
{
    Scene scene = GridPlay::scene(visible);
    scene.actors.append({player(), m_playerTile, m_playerTile == emptyTile ? "pawn" : nullptr});
    const QRectF box(rectOf(state().cell));
    scene.hitboxes.append({Mark::Shape::Outline, box.topLeft(), box.bottomRight()});
    return scene;
}

} // namespace tw::top_down
