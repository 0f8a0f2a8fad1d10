#include "core/games/platformer/solver/blockage.h"

#include "core/search/cheapest_path.h"

namespace tw::platformer {
namespace {

/// Beside a step that the player could take, which costs 1.
namespace cost {
constexpr int door = 60;
constexpr int hazard = 150;
constexpr int flight = 200;
constexpr int wall = 500;
constexpr int floor = 1200;
constexpr int outerWall = 5000;
} // namespace cost

class BlockageFinder
{
public:
    BlockageFinder(const Footholds &footholds, const Grid &reach, const Budget &budget)
        : m_footholds(footholds), m_world(footholds.world()), m_terrain(m_world.terrain()), m_reach(reach),
          m_budget(budget)
    {
        reach.forEachTile([&](Cell cell, Tile) {
            if (footholds.isFoothold(cell))
                m_sources.append(cell);
        });
        if (m_sources.isEmpty())
            m_sources.append(m_world.cellAt(m_world.bodyOf(m_world.initialState()).centre()));
    }

    /// A lock or a gate is only a symptom, if its key or its switch cannot be had.
    Cell find(QList<Cell> goals) const
    {
        constexpr int mostLocks = 4;
        Cell blockage = firstObstacleTo(goals);
        for (int locks = 0; locks < mostLocks; ++locks) {
            goals = openersOf(blockage);
            if (goals.isEmpty())
                break;
            blockage = firstObstacleTo(goals);
        }
        return blockage;
    }

private:
    bool isReached(Cell cell) const { return m_reach.at(cell) != emptyTile; }
    bool isHazard(Cell cell) const { return m_terrain.at(cell).traits.isDeadly && !m_world.platformOf(cell); }

    QList<Cell> openersOf(Cell door) const
    {
        const Circuit &circuit = m_world.circuit();
        const QList<Cell> switches = circuit.sourcesThatMay(Verb::OpenGate, door, circuit.initialStates());
        const bool lacksSwitch =
            !switches.isEmpty() && std::ranges::none_of(switches, [this](Cell cell) { return isReached(cell); });
        return lacksSwitch ? switches : m_terrain.at(door).behaviour->keysTo(m_world, door);
    }

    /// One that can be stood on, and then goes, is in nobody's way.
    bool isDoor(Cell cell) const
    {
        const Traits &traits = m_terrain.at(cell).traits;
        return traits.solidity == Solidity::Changing && !traits.isLive && !isReached(cell);
    }

    /// A floor is more likely to be meant than a wall is, unless a ladder runs into it.
    int costOfWall(Cell from, Cell to) const
    {
        if (to.column == 0 || to.column == m_terrain.width() - 1 || to.row == 0)
            return cost::outerWall;
        return from.row == to.row || m_terrain.at(from).traits.isClimbable ? cost::wall : cost::floor;
    }

    int costOf(Cell takeOff, Cell from, Cell to) const
    {
        const int flight = m_footholds.isWithinJump(takeOff, to) ? 1 : cost::flight;
        if (isHazard(to))
            return flight + cost::hazard;
        if (m_footholds.isBarred(to))
            return flight + costOfWall(from, to);
        return flight + (isDoor(to) ? cost::door : 0);
    }

    QList<Cell> wayTo(const QList<Cell> &goals) const
    {
        return cheapestPath(m_sources, {goals.begin(), goals.end()}, m_budget, [&](Cell cell, Cell takeOff, auto go) {
            for (const Cell step : neighbourSteps) {
                const Cell next = cell + step;
                if (!m_footholds.contains(next))
                    continue;
                const bool hasFloor = m_footholds.isFoothold(next) || m_terrain.at(next + Cell{0, 1}).isWall();
                go(next, costOf(takeOff, cell, next), hasFloor ? next : takeOff);
            }
            if (const std::optional<Cell> other = m_terrain.at(cell).behaviour->destination(m_world, cell))
                go(*other, 1, *other);
        });
    }

    /// Between the last foothold that is reached and the first that is not.
    Cell firstObstacleTo(const QList<Cell> &goals) const
    {
        const QList<Cell> way = wayTo(goals);
        if (way.size() < 2)
            return nearestTo(goals.first(), m_reach);

        const auto isInTheWay = [&](Cell cell) { return isHazard(cell) || m_footholds.isBarred(cell) || isDoor(cell); };
        const auto landing = std::find_if(way.begin() + 1, way.end() - 1, [&](Cell cell) {
            return m_footholds.isFoothold(cell) && !isReached(cell) && !isInTheWay(cell);
        });
        if (const auto obstacle = std::find_if(way.begin(), landing, isInTheWay); obstacle != landing)
            return *obstacle;
        return middleOfGap(way.first(), *landing);
    }

    /// Where a stepping stone would go, or the hazard that has to be jumped.
    Cell middleOfGap(Cell takeOff, Cell landing) const
    {
        const Cell middle{(takeOff.column + landing.column) / 2, (takeOff.row + landing.row + 1) / 2};
        const Cell inside{std::clamp(middle.column, 0, m_terrain.width() - 1),
                          std::clamp(middle.row, 0, m_terrain.height() - 1)};
        const Cell below = inside + Cell{0, 1};
        const bool isGap = std::abs(takeOff.column - landing.column) > 1 && !isHazard(inside);
        return isGap && m_terrain.contains(below) && (isHazard(below) || m_terrain.isEmpty(below)) ? below : inside;
    }

    const Footholds &m_footholds;
    const World &m_world;
    const Terrain &m_terrain;
    const Grid &m_reach;
    const Budget &m_budget;
    QList<Cell> m_sources;
};

} // namespace

Cell findBlockage(const Footholds &footholds, const Grid &reach, const QList<Cell> &goals, const Budget &budget)
{
    return BlockageFinder(footholds, reach, budget).find(goals);
}

} // namespace tw::platformer
