#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

class PlatformerSession final : public Session
{
public:
    PlatformerSession(const Map &map, const Start &start);

    std::unique_ptr<Session> clone() const override;
    Events step(Input input) override;
    Outcome outcome() const override { return m_state.outcome; }
    Tally tally() const override { return {m_state.score, 0, m_state.tick}; }

    bool startsAtCheckpoint() const override { return m_world->rules().restartsLevel; }
    QPointF player() const override { return m_world->toCells(m_world->bodyOf(m_state).centre()); }
    const Grid &scenery() const override { return m_scenery; }
    Scene scene(CellRect visible) const override;
    QList<HudItem> hudItems() const override;
    Positions positions() const override;

    const World &world() const { return *m_world; }
    const State &state() const { return m_state; }

private:
    void resume(const PlatformerSession &earlier);
    void resumeTile(Cell cell, const PlatformerSession &earlier, Cell oldCell);

    std::shared_ptr<const World> m_world;
    Grid m_tiles;
    Grid m_scenery;
    State m_state;
};

} // namespace tw::platformer
