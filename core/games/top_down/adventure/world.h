#pragma once

#include "core/games/common/bat_flight.h"
#include "core/games/top_down/adventure/formula.h"
#include "core/games/top_down/adventure/monsters.h"
#include "core/games/top_down/board.h"

#include <QBitArray>

namespace tw::top_down {

// The adventure counts in whole pixels from the map's top left, with y downwards.

inline constexpr int cellSide = 32;
inline constexpr int walkSpeed = 4;
inline constexpr int holeRadius = 16;
inline constexpr int batRadius = 96;
inline constexpr int blobRange = 3; ///< cells from its start
inline constexpr int blobSight = 5 * cellSide;
inline constexpr int boomerangSpeed = 8;
inline constexpr int boomerangRange = 8 * cellSide;
inline constexpr QSize bodySize{24, 32};
inline constexpr QSize tileSize{cellSide, cellSide};
inline constexpr QSize boomerangSize{16, 16};
inline constexpr int swordReach = 30; ///< from the player's centre

constexpr QPoint pixelCentreOf(Cell cell)
{
    return {cell.column * cellSide + cellSide / 2, cell.row * cellSide + cellSide / 2};
}

constexpr Cell cellUnder(QPoint point)
{
    constexpr int sideBits = 5;
    return {point.x() >> sideBits, point.y() >> sideBits};
}

constexpr QRect boxAround(QPoint centre, QSize size)
{
    return {centre - QPoint(size.width() / 2, size.height() / 2), size};
}

/// From the side of the player's box to the tip of the blade, and a cell wide.
constexpr QRect swordBox(QPoint centre, Cell facing)
{
    const bool isAcross = facing.column != 0;
    const int hilt = (isAcross ? bodySize.width() : bodySize.height()) / 2;
    const QSize blade(swordReach - hilt, cellSide);
    return boxAround(centre + facing.toPoint() * ((hilt + swordReach) / 2), isAcross ? blade : blade.transposed());
}

/// Calls `visit(cell)` for each cell that the box overlaps.
template <class Visitor>
void forEachCellUnder(const QRect &box, Visitor visit)
{
    const Cell first = cellUnder(box.topLeft());
    const Cell last = cellUnder(box.bottomRight());
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column)
            visit(cell);
    }
}

/// All of an adventure's level that does not change during play.
class AdventureWorld : public Board
{
public:
    AdventureWorld(const Map &map, Seed seed);

    Seed seed() const { return m_seed; }

    /// Each in reading order, which is also that of their bits in a state.
    const std::vector<Cell> &switches() const { return m_switches; }
    const std::vector<Monster> &monsters() const { return m_monsters; }

    const BatFlights &flights() const { return m_flights; }
    const QBitArray &initialSwitches() const { return m_initialSwitches; }

    /// Null if it never opens. The formula's switch numbers are bits, or -1 for a switch that is not on the map.
    const Formula *formulaOf(int gate) const { return m_formulas[size_t(gate)] ? &*m_formulas[size_t(gate)] : nullptr; }
    QBitArray openGates(const QBitArray &switchesOn) const;

    /// What the player, or her sword, must meet to touch the tile there.
    QRect contactBox(Cell cell) const
    {
        return boxAround(pixelCentreOf(cell), {traitsAt(cell).contactWidth, traitsAt(cell).contactHeight});
    }

    /// Where the player is after one tick in this direction: vertically first, and sliding along walls.
    QPoint walk(QPoint centre, Cell direction, const Progress &progress) const;

    /// The hole or hazard that a player there loses to, if any.
    std::optional<Cell> dangerAt(QPoint centre) const;

private:
    void findMonsters();
    void readWiring(const Map &map);

    Seed m_seed;
    std::vector<Cell> m_switches;
    std::vector<Monster> m_monsters;
    std::vector<std::optional<Formula>> m_formulas;
    QBitArray m_initialSwitches;
    BatFlights m_flights;
};

} // namespace tw::top_down
