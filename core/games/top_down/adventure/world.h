#pragma once

#include "core/games/common/bat_flight.h"
#include "core/games/top_down/adventure/formula.h"
#include "core/games/top_down/adventure/hitbox.h"
#include "core/games/top_down/adventure/monsters.h"
#include "core/games/top_down/adventure/rules.h"
#include "core/games/top_down/board.h"
#include "core/geometry/box_tree.h"

#include <QBitArray>
#include <QVarLengthArray>

#include <unordered_map>

namespace tw::top_down {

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

constexpr QRect pixelsOf(Cell cell)
{
    return boxAround(pixelCentreOf(cell), {cellSide, cellSide});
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
    ~AdventureWorld() = default;
    Q_DISABLE_COPY_MOVE(AdventureWorld)

    Seed seed() const { return m_seed; }
    const AdventureRules &rules() const { return m_rules; }

    /// Whether the player is always a whole number of usual steps from the start, and from every wall.
    bool isOnLattice() const { return m_rules.run == px(usualWalkSpeed) && m_outlines.empty(); }

    /// In reading order, which is also that of their bits in a state.
    const std::vector<Monster> &monsters() const { return m_monsters; }

    /// The numbers of those that roam, and of the others that may ever be in this area, in order.
    QVarLengthArray<int, 64> monstersFor(const QRect &area) const;
    const BatFlights &flights() const { return m_flights; }
    const QBitArray &initialSwitches() const { return m_initialSwitches; }

    /// Null if it never opens. The formula's switch numbers are bits, or -1 for a switch that is not on the map.
    const Formula *formulaOf(int gate) const { return m_formulas[size_t(gate)] ? &*m_formulas[size_t(gate)] : nullptr; }
    QBitArray openGates(const QBitArray &switchesOn) const;

    Hitbox bodyAt(QPoint centre) const { return {m_body, centre}; }

    /// What the player, or her sword, must meet to touch the tile there.
    Hitbox hitboxOf(Cell cell) const
    {
        const auto own = m_outlines.empty() ? m_outlines.end() : m_outlines.find(grid().at(cell));
        if (own != m_outlines.end())
            return {&own->second, pixelCentreOf(cell)};
        return {traitsAt(cell).isSmall ? &outlines::pickup : &outlines::tile, pixelCentreOf(cell)};
    }

    /// Calls `visit(cell)` for each cell whose tile may reach into the area.
    template <class Visitor>
    void forEachCellNear(const QRect &area, Visitor visit) const
    {
        forEachCellUnder(area.adjusted(-m_overhang, -m_overhang, m_overhang, m_overhang), visit);
    }

    /// Where the player is after going up to `pace` pixels in this direction: vertically first, and along walls.
    QPoint walk(QPoint centre, Cell direction, int pace, const Progress &progress) const;

    /// Where a player who is stopped by a corner gets to instead, on the way round it.
    QPoint slide(QPoint centre, Cell direction, int pace, const Progress &progress) const;

    bool isFatal(Cell cell, QPoint centre) const;

    /// The hole or hazard that a player there loses to, if any.
    std::optional<Cell> dangerAt(QPoint centre) const;

private:
    struct Patrol
    {
        Box range;
        int number = 0;
    };

    AdventureWorld(const Map &map, Seed seed, const AdventureRules &rules);

    /// How far the player can go that way, up to `most`.
    int roomAhead(QPoint centre, Cell step, int most, const Progress &progress) const;
    void readOutlines();
    void findMonsters();
    void readWiring(const Map &map);

    Seed m_seed;
    AdventureRules m_rules;
    std::unordered_map<Tile, Outline> m_outlines; ///< those that the project gives
    const Outline *m_body = &outlines::body;
    int m_overhang = 0; ///< the furthest that any of those reaches out of its cell
    std::vector<Monster> m_monsters;
    BoxTree<Patrol> m_patrols;
    std::vector<int> m_roamers;
    std::vector<std::optional<Formula>> m_formulas;
    QBitArray m_initialSwitches;
    BatFlights m_flights;
};

} // namespace tw::top_down
