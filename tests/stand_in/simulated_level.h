#pragma once

#include "core/games/platformer/sim/world.h"

#include <QJsonObject>

namespace tw::test {

/// A level in our own simulation, which takes the protocol's steps and shows itself as an engine's sprites would.
class SimulatedLevel
{
public:
    explicit SimulatedLevel(const Map &map);

    void step(const QJsonObject &request);
    Outcome outcome() const { return m_state.outcome; }

    /// The looks, sprites and movers of a report: what has changed since the last.
    QJsonObject report();

private:
    /// The first sprites, and their looks. One for each tile follows.
    enum FixedSprite { Player, Sword, Arrow };

    Input inputOf(const QJsonObject &request) const;
    QJsonArray looks() const;
    QList<QJsonArray> sprites() const;
    QJsonArray tileSprite(int id, Cell cell) const;

    GameControls m_controls;
    platformer::World m_world;
    platformer::State m_state;
    QList<Cell> m_cells;
    QList<QJsonArray> m_reported;
};

} // namespace tw::test
