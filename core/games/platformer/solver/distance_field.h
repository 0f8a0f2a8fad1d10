#pragma once

#include "core/games/platformer/solver/footholds.h"

namespace tw::platformer {

/// How far each cell is from the nearest goal, in cells and around walls. Going up where no jump could counts as a
/// long way. It only guides a search, and proves nothing.
class DistanceField
{
public:
    /// Cells that count as this far from a goal.
    using Heads = QList<std::pair<Cell, int>>;

    /// The footholds must outlive it. No way goes through the cells that are `shut`. Each cell of flight costs
    /// `flightToll` more, so that a way over the roof does not seem nearer than a head.
    DistanceField(const Footholds &footholds, const QList<Cell> &goals, const QList<Cell> &shut = {},
                  const Heads &heads = {}, int flightToll = 0);

    int at(Cell cell) const;

    /// Whether any way leads from there to a goal, even for a player who could fly.
    bool isConnected(Cell cell) const;

private:
    const Footholds &m_footholds;
    std::vector<quint16> m_distances;
    int m_cutOffDistance = 0; ///< beyond all the others: such a place may yet have a switch to hit
};

} // namespace tw::platformer
