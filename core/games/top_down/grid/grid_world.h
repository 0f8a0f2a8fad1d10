#pragma once

#include "core/games/top_down/grid/enemies.h"

#include <QSet>

namespace tw::top_down {

/// The rules of the grid game: where one step leads.
class GridWorld : public Board
{
public:
    explicit GridWorld(const Map &map) : Board(map), m_enemies(enemiesOn(*this)) {}

    const QList<Enemy> &enemies() const { return m_enemies; }

    /// Where the player ends up after a step into `cell`. Nothing if it is solid.
    std::optional<Cell> enter(Cell cell, const Progress &progress) const
    {
        if (isSolid(cell, progress))
            return std::nullopt;
        return destinationOf(cell);
    }

    /// Whether a player who has just stepped there has won.
    bool winsAt(Cell cell, const Progress &progress) const
    {
        return progress.coinsLeft == 0 && at(cell).is(exits().empty() ? behaviours::coin() : behaviours::exit());
    }

    /// For each cell, whether the player can walk there from `starts`, taking keys on the way, without setting foot on
    /// a danger, and without going on from a tile that behaves as `endsAt`. Enemies are left out.
    std::vector<bool> reachFrom(const QList<Cell> &starts, const Behaviour *endsAt = nullptr) const;

private:
    Cell destinationOf(Cell cell) const { return portals().isEmpty() ? cell : at(cell).destination(*this, cell); }

    QList<Enemy> m_enemies;
};

} // namespace tw::top_down
