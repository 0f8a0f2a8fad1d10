#pragma once

#include "core/games/top_down/adventure/world.h"

namespace tw::top_down {

/// Every place where the player could ever be, and perhaps more: with no monsters, and with each gate open that the
/// switches within reach could open. What it does not touch is proved out of reach.
class WalkBound
{
public:
    /// Nothing if the budget runs out first.
    static std::optional<WalkBound> of(const AdventureWorld &world, Cell start, const Budget &budget);

    /// With the body or the sword.
    bool touches(Cell cell) const { return m_isTouched[size_t(m_world->indexOf(cell))]; }

    /// The cells that are not empty here are those that the player's centre may be in.
    Grid cells() const;

private:
    /// The furthest that something gets in each of eight directions.
    using Hull = std::array<int, 8>;

    explicit WalkBound(const AdventureWorld &world);

    bool flood(const Budget &budget);
    void visit(QPoint centre);
    void include(QPoint point);
    bool mayHit(Cell source) const;
    bool mayOpen(const Formula &formula) const;

    /// Returns whether any more gates may now open.
    bool openMoreGates();

    const AdventureWorld *m_world;
    Progress m_progress;           ///< with the gates open that may ever be
    std::vector<quint64> m_places; ///< for each cell, a bit for each place in it that is a whole number of steps away
    std::vector<bool> m_isTouched;
    std::vector<QPoint> m_frontier;
    Hull m_hull{};
};

} // namespace tw::top_down
