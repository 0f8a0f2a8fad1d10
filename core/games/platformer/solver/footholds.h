#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// A rough picture of a level, a cell at a time: where the player can stand, and where a jump can still be rising. It
/// guides searches and advice, and proves nothing.
class Footholds
{
public:
    explicit Footholds(const World &world);

    const World &world() const { return m_world; }

    /// The map, with a border above it and beside it, since the player can leave it there.
    const CellRect &area() const { return m_area; }
    bool contains(Cell cell) const { return m_area.contains(cell.toPoint()); }
    size_t cellCount() const { return m_cells.size(); }
    size_t indexOf(Cell cell) const { return size_t(cell.row + 1) * size_t(m_area.width()) + size_t(cell.column + 1); }

    /// The cell is in the area, for all of these.
    bool isBarred(Cell cell) const { return m_cells[indexOf(cell)].isBarred; }
    bool isFoothold(Cell cell) const { return m_cells[indexOf(cell)].isFoothold; }
    bool mayRiseFrom(Cell cell) const { return m_cells[indexOf(cell)].mayRise; }

    /// Whether a jump from one cell could get to the other, with nothing in its way.
    bool isWithinJump(Cell from, Cell to) const;

private:
    struct Flags
    {
        bool isBarred : 1 = false; ///< a wall or a hazard fills it for good
        bool isFoothold : 1 = false;
        bool mayRise : 1 = false;
    };

    void findStillFootholds();
    void addFootholdsIn(const Box &range);
    void findRises();
    Length launchSpeedAt(Cell cell) const;
    qreal jumpHeight(Length launchSpeed) const;
    qreal jumpCount() const;

    const World &m_world;
    CellRect m_area;
    std::vector<Flags> m_cells;
};

} // namespace tw::platformer
