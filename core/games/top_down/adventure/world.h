#pragma once

#include "core/games/common/bat_flight.h"
#include "core/games/top_down/adventure/formula.h"
#include "core/games/top_down/adventure/hitbox.h"
#include "core/games/top_down/adventure/monsters.h"
#include "core/games/top_down/board.h"
#include "core/geometry/box_tree.h"

#include <QBitArray>
#include <QVarLengthArray>

namespace tw::top_down {

inline constexpr int walkSpeed = 4;
inline constexpr int holeRadius = 16;
inline constexpr int batRadius = 96;
inline constexpr int blobRange = 3;  ///< cells from its start
inline constexpr int blobDetour = 5; ///< cells out of its way, at most
inline constexpr int blobSight = 5 * cellSide;
inline constexpr int boomerangSpeed = 8;
inline constexpr int boomerangRange = 8 * cellSide;

constexpr QPoint pixelCentreOf(Cell cell)
{
    return {cell.column * cellSide + cellSide / 2, cell.row * cellSide + cellSide / 2};
}

constexpr Cell cellUnder(QPoint point)
{
    constexpr int sideBits = 5;
    return {point.x() >> sideBits, point.y() >> sideBits};
}

constexpr Hitbox bodyAt(QPoint centre)
{
    return {Hitbox::Kind::Body, centre};
}

constexpr Hitbox tileAt(QPoint centre)
{
    return {Hitbox::Kind::Tile, centre};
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

    /// The numbers of those that roam, and of the others that may ever be in this area, in order.
    QVarLengthArray<int, 64> monstersFor(const QRect &area) const;
    const BatFlights &flights() const { return m_flights; }
    const QBitArray &initialSwitches() const { return m_initialSwitches; }

    /// Null if it never opens. The formula's switch numbers are bits, or -1 for a switch that is not on the map.
    const Formula *formulaOf(int gate) const { return m_formulas[size_t(gate)] ? &*m_formulas[size_t(gate)] : nullptr; }
    QBitArray openGates(const QBitArray &switchesOn) const;

    /// What the player, or her sword, must meet to touch the tile there.
    Hitbox hitboxOf(Cell cell) const
    {
        return {traitsAt(cell).isSmall ? Hitbox::Kind::Pickup : Hitbox::Kind::Tile, pixelCentreOf(cell)};
    }

    /// Where the player is after one tick in this direction: vertically first, and sliding along walls.
    QPoint walk(QPoint centre, Cell direction, const Progress &progress) const;

    /// The hole or hazard that a player there loses to, if any.
    std::optional<Cell> dangerAt(QPoint centre) const;

private:
    struct Patrol
    {
        Box range;
        int number = 0;
    };

    void findMonsters();
    void readWiring(const Map &map);

    Seed m_seed;
    std::vector<Cell> m_switches;
    std::vector<Monster> m_monsters;
    BoxTree<Patrol> m_patrols;
    std::vector<int> m_roamers;
    std::vector<std::optional<Formula>> m_formulas;
    QBitArray m_initialSwitches;
    BatFlights m_flights;
};

} // namespace tw::top_down
