#pragma once

#include "core/games/platformer/solver/targets.h"

#include <map>

namespace tw::platformer {

/// Where real runs that have no goal get to.
class Exploration
{
public:
    Exploration(const World &world, Targets &targets, const Budget &budget);

    /// The cells that are not empty here are those that the player's centre has been in.
    const Grid &visited() const { return m_visited; }

    /// The cells where a run has stood, and from which it is proved that the player can neither win nor lose.
    QList<Cell> findTraps(const Budget &budget) const;

private:
    const World &m_world;
    Grid m_visited;

    /// A state at rest for each progress made and each cell, by row and column.
    std::map<std::tuple<quint64, int, int>, State> m_standing;
};

} // namespace tw::platformer
