#pragma once

#include "core/games/platformer/solver/relaxed_search.h"

#include <span>

namespace tw::platformer {

/// Every place and motion that the player could ever have, and perhaps more. What the bound does not touch is
/// proved out of reach.
///
/// It is found by stages: each lets change the gates and the like that the stage before could work.
class ReachabilityBound
{
public:
    /// Nothing if time or memory runs out first, or if the map has a behaviour that proofs cannot treat.
    static std::optional<ReachabilityBound> from(const World &world, const State &state, const Budget &budget,
                                                 RelaxedWorld::Ferries ferries = RelaxedWorld::Ferries::Anywhere);

    /// Whether it is proved that from this state, which has no arrow in flight, the player can neither win nor lose,
    /// wherever the monsters are, whichever are dead, and whichever coins are taken.
    static bool provesTrapped(const World &world, const State &state, const Budget &budget);

    /// No bound, but a quick look: where a player who stands in `cell` gets to within this many columns, with every
    /// gate and the like as it helps.
    static std::optional<ReachabilityBound> around(const World &world, Cell cell, int columns, const Budget &budget);

    /// The part of this bound that the player can still get to after touching the tile at `cell`.
    std::optional<ReachabilityBound> after(Cell cell, const Budget &budget) const;

    bool touches(const Box &box) const;

    /// Whether the player may touch the shape of the tile at `cell`, wherever that goes.
    bool touchesTile(Cell cell) const;

    /// By height. There are none above the bounds once it reaches the sky.
    std::span<const Slice> slices() const { return m_slices; }
    bool reachesSky() const { return m_reachesSky; }

    /// True of the state at the end of every tick of a real run, until it is lost.
    bool contains(const State &state) const;

    /// Whether the player's centre may be in a cell that passes the test.
    bool reachesAny(const std::function<bool(Cell)> &passes) const;

    /// Marks the cells that the player's centre may be in.
    void markCells(Grid &reach) const;

private:
    explicit ReachabilityBound(std::shared_ptr<RelaxedWorld> relaxed) : m_relaxed(std::move(relaxed)) {}

    static std::optional<ReachabilityBound> explore(const World &world, const State &state, const Budget &budget,
                                                    RelaxedSearch::Until until, RelaxedWorld::Ferries ferries);
    Span cellsOf(const Slice &slice, Interval xs) const;
    bool mayEndUnseen(const State &state) const;

    const World &world() const { return m_relaxed->world(); }
    bool complete(RelaxedSearch &search, const Budget &budget);

    /// Those whose feet may be at one of these heights, and a few more.
    std::span<const Slice> slicesAt(Interval ys) const;

    /// Where the player's feet are when the player overlaps the box.
    std::pair<Interval, Interval> feetTouching(const Box &box) const;

    std::shared_ptr<RelaxedWorld> m_relaxed;
    std::vector<Slice> m_slices; ///< by height
    bool m_reachesSky = false;
};

} // namespace tw::platformer
