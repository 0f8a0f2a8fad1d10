#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// The stretch of ground that a walker patrols: one cell in each of some columns, level or over ramps.
class Trail
{
public:
    /// That of the walker at `cell`. It is empty if the walker has no ground.
    Trail(const World &world, Cell cell);

    bool isEmpty() const { return m_rows.empty(); }
    bool isLevel() const { return m_contacts.isEmpty(); }

    /// Around all its ground.
    const Box &bounds() const { return m_bounds; }

    /// From left to right.
    int size() const { return sizeOf(m_rows); }
    Cell groundAt(int index) const { return {m_firstColumn + index, m_rows[size_t(index)]}; }
    bool contains(Cell ground) const;

    /// How far down a walker with this bounding box must go to rest on a trail that is not level. Negative for up.
    Length dropOf(const World &world, const Box &walker) const;

private:
    int m_firstColumn = 0;
    std::vector<int> m_rows;
    Box m_bounds;
    QHash<const TerrainTile *, std::shared_ptr<const Contact>> m_contacts; ///< the walker's with each ground
};

} // namespace tw::platformer
