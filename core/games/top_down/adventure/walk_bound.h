#pragma once

#include "core/games/top_down/adventure/world.h"

namespace tw::top_down {

/// Every place where the player could ever be, and perhaps more: with no monsters, and with each gate and lock open
/// that the switches and keys within reach could open. What it does not touch is proved out of reach.
///
/// A place is a square of pixels, as wide as the usual step. On the world's lattice the player is only ever at its top
/// left. Otherwise she may be anywhere in it, and it is ruled out only if all of it is.
class WalkBound
{
public:
    /// Nothing if the budget runs out first.
    static std::optional<WalkBound> of(const AdventureWorld &world, Cell start, const Budget &budget);

    /// Of what can be taken, hit or entered.
    bool touches(Cell cell) const { return m_isTouched[size_t(m_world->indexOf(cell))]; }

    /// The cells that are not empty here are those that the player's centre may be in.
    Grid cells() const;

private:
    /// The furthest that something gets in each of eight directions.
    using Hull = std::array<int, 8>;

    explicit WalkBound(const AdventureWorld &world);

    bool flood(const Budget &budget);
    void arriveAt(Cell cell);
    void visit(QPoint place);
    bool isRuledOut(QPoint place) const;
    bool isBlocked(const QRect &centres) const;
    void touchFrom(QPoint centre);
    void includeThrowsFrom(Cell cell);
    void include(QPoint point);
    bool mayHit(Cell source) const;
    bool mayOpen(const Formula &formula) const;

    /// Returns whether any more gates or locks may now open.
    bool openMore();

    const AdventureWorld *m_world;
    Progress m_progress;           ///< with the keys taken, and the gates open, that may ever be
    std::vector<quint64> m_places; ///< for each cell, a bit for each place in it
    std::vector<bool> m_isTouched;
    std::vector<QPoint> m_frontier;
    std::vector<Cell> m_arrivals; ///< the start, and the portals that lead somewhere
    QSet<Cell> m_escapable;       ///< walls that the player may arrive in, and can then walk through
    Hull m_hull{};
};

} // namespace tw::top_down
