#pragma once

#include "core/games/top_down/controls.h"
#include "core/games/top_down/grid/grid_state.h"

namespace tw::top_down {

/// A grid game in play. A subclass says how the player is steered and shown.
class GridPlay : public Session
{
public:
    GridPlay(const Map &map, const Start &start);

    Outcome outcome() const override { return m_state.outcome; }
    Tally tally() const override { return {m_state.score}; }
    const Grid &scenery() const override { return m_scenery; }
    Scene scene(CellRect visible) const override;
    QList<HudItem> hudItems() const override { return m_state.hudItems(); }
    Positions positions() const override { return m_state.positions(); }

protected:
    const GridWorld &world() const { return *m_world; }
    const GridState &state() const { return m_state; }
    Events play(std::optional<Cell> target) { return m_state.play(*m_world, target); }

private:
    std::shared_ptr<const GridWorld> m_world;
    Grid m_scenery;
    GridState m_state;
};

/// From above, a cell at a time.
class GridSession final : public GridPlay
{
public:
    /// A direction that is held steps this often.
    static constexpr Tick ticksPerStep = 8;

    GridSession(const Map &map, const Start &start);

    std::unique_ptr<Session> clone() const override { return std::make_unique<GridSession>(*this); }
    Events step(Input input) override;
    QPointF player() const override;
    Scene scene(CellRect visible) const override;

private:
    Tile m_playerTile = emptyTile;
    Cell m_lastStep;
    Tick m_sinceStep = 0;
    Buttons m_held;
    std::optional<Direction> m_direction;
};

} // namespace tw::top_down
