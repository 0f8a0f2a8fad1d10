#pragma once

#include "core/game/solution.h"
#include "core/games/platformer/sim/mover.h"
#include "core/games/platformer/sim/world.h"

#include <QSet>

namespace tw::platformer {

/// Every place and speed that the player could ever have, if all that moves or opens were as helpful as
/// it could be. What the bound does not touch is proved out of reach.
///
/// Monsters are left out. Near a platform's range or a wired gate the player is granted every position
/// and every speed. Elsewhere the search is exact, on 64 horizontal positions at a time.
class ReachabilityBound
{
public:
    /// Nothing if time or memory runs out first.
    static std::optional<ReachabilityBound> fromStart(const World &world, const Budget &budget);
    /// The part of this bound that the player can still get to once the player has touched `coin`.
    std::optional<ReachabilityBound> after(Cell coin, const Budget &budget) const;

    /// Of a coin or an exit.
    bool touches(Cell target) const { return m_touched.contains(target); }
    void markCells(Grid &reach) const;

private:
    /// Bit n stands for the player's centre being n pixels into a column of cells.
    using Positions = quint64;

    struct Slice
    {
        int column = 0;
        Pixels y = 0;
        Pixels rise = 0;

        quint64 key() const;
        static Slice fromKey(quint64 key);
        Box bounds() const { return playerBox.swept({cellSize - 1, 0}) + Point{column * cellSize, y}; }
        Positions overlapping(const Box &box) const;
    };

    struct Known
    {
        Positions reached = 0;
        Positions pending = 0;
    };

    struct Zone
    {
        Box box;
        const Platform *platform = nullptr;
    };

    explicit ReachabilityBound(const World &world);

    bool isSolid(const Piece &piece) const;
    Positions blocked(Slice slice) const;
    void admit(Slice slice, Positions positions);
    void enterZone(const Zone &zone);
    void moveVertically(Slice slice, Positions positions, Mover &mover);
    void moveHorizontally(Slice slice, Positions positions);
    bool explore(const Budget &budget);

    const World *m_world;
    State m_start;
    QSet<Cell> m_wiredGates;
    std::vector<Zone> m_zonesAhead;
    std::vector<Zone> m_zonesEntered;
    QHash<quint64, Known> m_known;
    std::vector<quint64> m_open;
    QSet<Cell> m_touched;
};

} // namespace tw::platformer
