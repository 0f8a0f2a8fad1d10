#pragma once

#include "core/games/top_down/board.h"

#include <QSet>

namespace tw::top_down {

/// The rules of the grid game: where one step leads.
class GridWorld : public Board
{
public:
    using Keys = QSet<QString>; ///< their groups

    explicit GridWorld(const Map &map);

    const std::vector<Cell> &coins() const { return m_coins; }
    const std::vector<Cell> &exits() const { return m_exits; }
    QString groupAt(Cell cell) const { return groupOf(*tiles().find(grid().at(cell))); }
    bool isLocked(Cell cell, const Keys &keys) const
    {
        return at(cell) == Effect::Lock && !keys.contains(groupAt(cell));
    }

    /// Where the player ends up after a step into `cell`. Nothing if it is solid.
    std::optional<Cell> enter(Cell cell, const Keys &keys) const
    {
        const Effect effect = at(cell);
        if (effect == Effect::Wall || (effect == Effect::Lock && isLocked(cell, keys)))
            return std::nullopt;
        return effect == Effect::Portal ? m_portals.value(cell, cell) : cell;
    }

    /// For each cell, whether the player can walk there from `starts`, taking keys on the way, without setting foot on
    /// a hazard, and without going on from a cell with the effect `endsAt`.
    std::vector<bool> reachFrom(const QList<Cell> &starts, Effect endsAt = Effect::Hazard) const;

    const QHash<Cell, Cell> &portals() const { return m_portals; }

private:
    std::vector<Cell> m_coins;
    std::vector<Cell> m_exits;
    QHash<Cell, Cell> m_portals;
};

} // namespace tw::top_down
