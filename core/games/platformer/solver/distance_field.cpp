#include "core/games/platformer/solver/distance_field.h"

#include <deque>

namespace tw::platformer {
namespace {

constexpr quint16 cutOff = 0xffff;
constexpr int flightCost = 12;

} // namespace

DistanceField::DistanceField(const Footholds &footholds, const QList<Cell> &goals, const QList<Cell> &shut,
                             const Heads &heads, int flightToll)
    : m_footholds(footholds), m_distances(footholds.cellCount(), cutOff)
{
    // With only two costs, a queue for each stays nearly in order. A cell that is found too early is found again.
    struct Visit
    {
        Cell cell;
        quint16 distance = 0;
    };
    std::deque<Visit> walked;
    std::deque<Visit> flown;
    const auto reach = [&](std::deque<Visit> &queue, Cell cell, int distance) {
        const auto capped = quint16(std::min(distance, cutOff - 1));
        if (footholds.contains(cell) && capped < m_distances[footholds.indexOf(cell)]
            && (distance == 0 || !footholds.isBarred(cell))) {
            m_distances[footholds.indexOf(cell)] = capped;
            queue.push_back({cell, capped});
        }
    };
    // Nothing improves on a distance of 0, so a way ends at such a cell.
    for (const Cell cell : shut)
        m_distances[footholds.indexOf(cell)] = 0;
    for (const Cell goal : goals)
        reach(walked, goal, 0);
    for (const auto &[cell, distance] : heads)
        reach(flown, cell, distance);

    const World &world = footholds.world();
    while (!walked.empty() || !flown.empty()) {
        std::deque<Visit> &queue =
            flown.empty() || (!walked.empty() && walked.front().distance <= flown.front().distance) ? walked : flown;
        const auto [cell, distance] = queue.front();
        queue.pop_front();
        if (distance > m_distances[footholds.indexOf(cell)])
            continue;
        m_cutOffDistance = std::max(m_cutOffDistance, distance + flightCost);
        for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}})
            reach(walked, cell + step, distance + 1);
        if (const Cell below = cell + Cell{0, 1}; footholds.contains(below) && footholds.mayRiseFrom(below))
            reach(walked, below, distance + 1);
        else
            reach(flown, below, distance + flightCost + flightToll);
        if (const TerrainTile &own = world.terrain().at(cell); own.traits.isListed)
            reach(walked, own.behaviour->destination(world, cell).value_or(cell), distance + 1);
    }
    for (const Cell cell : shut)
        m_distances[footholds.indexOf(cell)] = cutOff;
}

int DistanceField::at(Cell cell) const
{
    const CellRect &area = m_footholds.area();
    const Cell inside{std::clamp(cell.column, area.left(), area.right()),
                      std::clamp(cell.row, area.top(), area.bottom())};
    const int distance = m_distances[m_footholds.indexOf(inside)];
    const int sunk = std::max(cell.row - area.bottom(), 0);
    return (distance == cutOff ? m_cutOffDistance : distance) + (cell - inside).toPoint().manhattanLength()
        + flightCost * sunk;
}

bool DistanceField::isConnected(Cell cell) const
{
    return m_distances[m_footholds.indexOf(cell)] != cutOff;
}

} // namespace tw::platformer
