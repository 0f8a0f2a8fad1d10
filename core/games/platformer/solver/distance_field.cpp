#include "core/games/platformer/solver/distance_field.h"

#include <deque>

namespace tw::platformer {
namespace {

constexpr quint16 cutOff = 0xffff;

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
        for (const Cell step : neighbourSteps) {
            const Cell next = open.front() + step;
            if (!area.contains(next.toPoint()) || m_distances[indexOf(next)] != cutOff)
                continue;
            const TerrainTile &tile = world.terrain().at(next);
            if ((tile.isWall() || tile.traits.isDeadly) && !world.platformOf(next))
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
    return m_distances[indexOf(inside)] + (cell - inside).toPoint().manhattanLength();
}

} // namespace tw::platformer
