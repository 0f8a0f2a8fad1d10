#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/sim/behaviours.h"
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
    const std::vector<Cell> &coins() const { return m_coins; }
    const std::vector<Cell> &exits() const { return m_exits; }
    auto lists() const { return std::array{&m_coins, &m_exits}; }
    int count() const { return sizeOf(m_coins) + sizeOf(m_exits); }
    int decidedCount() const { return m_decided; }
    int unreachableCoins() const { return m_unreachableCoins; }
    int unreachableExits() const { return m_unreachableExits; }
    bool isExit(Cell cell) const { return m_world.terrain().at(cell).is(behaviours::exit()); }
    bool isCoin(Cell cell) const { return m_world.terrain().at(cell).is(behaviours::coin()); }

    Verdict verdictOn(Cell target) const { return m_verdicts[m_world.terrain().indexOf(target)]; }
    bool isUndecided(Cell target) const { return verdictOn(target) == Verdict::Unknown; }
    /// Calls `visit(target)` for each that a run has touched between two of its states that are a move apart.
    void forEachTouched(const State &before, const State &after, const std::function<void(Cell)> &visit) const;

    /// A target keeps its first verdict.
    void decide(Cell target, Verdict reachable);

    /// The targets that pass the test. Of a great many, some that are near `centre`.
    QList<Cell> select(Cell centre, const std::function<bool(Cell)> &passes) const;

    QList<Target> list() const;

private:
    const World &m_world;
    std::vector<Cell> m_coins;
    std::vector<Cell> m_exits;
    std::vector<Verdict> m_verdicts; ///< for each cell
    int m_decided = 0;
    int m_unreachableCoins = 0;
    int m_unreachableExits = 0;
};

} // namespace tw::platformer
