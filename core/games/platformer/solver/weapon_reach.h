#pragma once

#include "core/games/platformer/solver/reachability_bound.h"

namespace tw::platformer {

/// What the player can touch and hit from within a bound: with the sword at any angle, or with any arrow.
class WeaponReach final : public Reach
{
public:
    /// Once the budget is spent, it takes everything to be within reach.
    WeaponReach(const ReachabilityBound &bound, const RelaxedWorld &relaxed, const Budget &budget)
        : m_bound(bound), m_relaxed(relaxed), m_world(relaxed.world()), m_budget(budget)
    {
    }

    bool touches(const Box &box) const override { return m_bound.touches(box); }
    bool canHit(Cell cell) const override;

private:
    void gatherCentres() const;
    Interval rowsOf(Length bottom, Length top) const;
    bool swordReaches(const Box &target) const;
    bool arrowReaches(const Box &target, int aimDegrees) const;
    bool hasClearShot(const Box &launches, std::span<const Point> flight) const;

    const ReachabilityBound &m_bound;
    const RelaxedWorld &m_relaxed;
    const World &m_world;
    const Budget &m_budget;

    /// Where the player's centre may be, in small squares: their columns, for each row from the lowest.
    mutable std::vector<IntervalSet> m_centres;
    mutable int m_lowestRow = 0;
    mutable QHash<Cell, bool> m_answers;
};

} // namespace tw::platformer
