#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// How far each cell is from the nearest goal, around walls but as if the player could fly. It only
/// guides a search, and proves nothing.
class DistanceField
{
public:
    /// The same distance everywhere.
    DistanceField() = default;
    DistanceField(const World &world, const QList<Cell> &goals);

    int at(Cell cell) const;

private:
    size_t indexOf(Cell cell) const
    {
        return size_t(cell.row + 1) * size_t(m_size.width() + 2) + size_t(cell.column + 1);
    }

    QSize m_size;
    std::vector<quint16> m_distances; ///< with a border of one cell, since the player can leave the map
};

} // namespace tw::platformer
