#include "core/games/platformer/solver/distance_field.h"

#include <deque>

namespace tw::platformer {
namespace {

constexpr quint16 cutOff = 0xffff;

/// What is cut off from the goals is taken to be this far. It may yet have a switch to hit.
constexpr int cutOffDistance = 200;

} // namespace

DistanceField::DistanceField(const World &world, const QList<Cell> &goals)
    : m_size(world.terrain().width(), world.terrain().height()),
      m_distances(size_t(m_size.width() + 2) * size_t(m_size.height() + 2), cutOff)
{
    const CellRect area = CellRect(QPoint(), m_size).adjusted(-1, -1, 1, 0);
    std::deque<Cell> open(goals.begin(), goals.end());
    for (const Cell goal : goals)
        m_distances[indexOf(goal)] = 0;
    for (; !open.empty(); open.pop_front()) {
        const auto further = quint16(std::min(m_distances[indexOf(open.front())] + 1, cutOff - 1));
        QVarLengthArray<Cell, 5> neighbours;
        for (const Cell step : neighbourSteps)
            neighbours.append(open.front() + step);
        if (const TerrainTile &own = world.terrain().at(open.front()); own.traits.isListed)
            neighbours.append(own.behaviour->destination(world, open.front()).value_or(open.front()));
        for (const Cell next : neighbours) {
            if (!area.contains(next.toPoint()) || m_distances[indexOf(next)] != cutOff)
                continue;
            const TerrainTile &tile = world.terrain().at(next);
            const bool leavesRoom = tile.type->hasOwnShape && !tile.type->shape.isBox();
            if ((tile.isWall() || tile.traits.isDeadly) && !leavesRoom && !world.platformOf(next))
                continue;
            m_distances[indexOf(next)] = further;
            open.push_back(next);
        }
    }
}

int DistanceField::at(Cell cell) const
{
    if (m_distances.empty())
        return 0;
    const Cell inside{std::clamp(cell.column, -1, m_size.width()), std::clamp(cell.row, -1, m_size.height() - 1)};
    const int distance = m_distances[indexOf(inside)];
    return (distance == cutOff ? cutOffDistance : distance) + (cell - inside).toPoint().manhattanLength();
}

} // namespace tw::platformer
