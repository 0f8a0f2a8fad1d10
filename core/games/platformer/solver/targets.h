#pragma once

#include "core/game/solution.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// What is known so far about each coin and exit. A map may have millions, so nothing here but
/// list() takes time for each.
class Targets
{
public:
    /// One search never gets more goals than this.
    static constexpr int mostGoals = 4096;

    explicit Targets(const World &world);

    /// In reading order.
    const std::vector<Cell> &cellsOf(Kind kind) const { return kind == Kind::Exit ? m_exits : m_world.cellsOf(kind); }
    int count() const { return sizeOf(cellsOf(Kind::Coin)) + sizeOf(m_exits); }
    int decidedCount() const { return m_decided; }
    int unreachableCount(Kind kind) const { return kind == Kind::Exit ? m_unreachableExits : m_unreachableCoins; }

    bool isUndecided(Cell target) const { return m_verdicts[m_world.terrain().indexOf(target)] == Verdict::Unknown; }
    /// A target keeps its first verdict.
    void decide(Cell target, Verdict reachable);

    /// The targets that pass the test. Of a great many, some that are near `centre`.
    QList<Cell> select(Cell centre, const std::function<bool(Cell)> &passes) const;

    QList<Target> list() const;

private:
    const World &m_world;
    std::vector<Cell> m_exits;
    std::vector<Verdict> m_verdicts; ///< for each cell
    int m_decided = 0;
    int m_unreachableCoins = 0;
    int m_unreachableExits = 0;
};

} // namespace tw::platformer
