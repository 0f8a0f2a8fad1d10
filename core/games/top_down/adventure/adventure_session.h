#pragma once

#include "core/games/top_down/adventure/step.h"

namespace tw::top_down {

class AdventureSession final : public Session
{
public:
    AdventureSession(const Map &map, const Start &start);

    std::unique_ptr<Session> clone() const override { return std::make_unique<AdventureSession>(*this); }
    Events step(Input input) override { return top_down::step(*m_world, m_state, input); }
    Outcome outcome() const override { return m_state.outcome; }
    Tally tally() const override { return {m_state.score}; }
    bool startsAtCheckpoint() const override { return m_world->rules().lossRestartsLevel; }
    QPointF player() const override { return QPointF(m_state.centre) / cellSide; }
    const Grid &scenery() const override { return m_scenery; }
    Scene scene(CellRect visible) const override;
    QList<HudItem> hudItems() const override;
    Positions positions() const override;

private:
    void resume(const AdventureSession &earlier);
    void addMonsters(Scene &scene, CellRect visible) const;
    void addPlayer(Scene &scene) const;

    std::shared_ptr<const AdventureWorld> m_world;
    Grid m_scenery;
    AdventureState m_state;
};

} // namespace tw::top_down
