#pragma once

#include "core/games/top_down/controls.h"
#include "core/games/top_down/grid/grid_world.h"

#include <QBitArray>

namespace tw::top_down {

class GridSession final : public Session
{
public:
    /// A direction that is held steps this often.
    static constexpr Tick ticksPerStep = 8;

    GridSession(const Map &map, const Start &start);

    std::unique_ptr<Session> clone() const override { return std::make_unique<GridSession>(*this); }
    Events step(Input input) override;
    Outcome outcome() const override { return m_outcome; }
    Tally tally() const override { return {m_progress.score}; }
    QPointF player() const override;
    const Grid &scenery() const override { return m_scenery; }
    Scene scene(CellRect visible) const override;
    QList<HudItem> hudItems() const override;
    Positions positions() const override { return {m_cell.toPoint(), {}}; }

private:
    void resume(const GridSession &earlier);
    void walk(Cell step, Events &happened);

    std::shared_ptr<const GridWorld> m_world;
    Grid m_scenery;
    Tile m_playerTile = emptyTile;
    Cell m_cell;
    Cell m_lastStep;
    Tick m_sinceStep = 0;
    Buttons m_held;
    std::optional<Direction> m_direction;
    Progress m_progress;
    int m_steps = 0;
    Outcome m_outcome = Outcome::Playing;
};

} // namespace tw::top_down
