#include "core/games/platformer/solver/guide.h"

namespace tw::platformer {

Guide::Guide(const Footholds &footholds, QList<Cell> goals)
    : m_footholds(footholds), m_goals(std::move(goals)), m_unlocked(footholds, m_goals)
{
    // A field is kept for each set of shut ones.
    constexpr size_t mostCellsKept = 20'000'000;
    const World &world = footholds.world();
    for (const TerrainTile &tile : world.terrain().tiles()) {
        const QList<Cell> cells = world.cellsOf(tile);
        const bool isLock = !cells.isEmpty() && !tile.behaviour->keysTo(world, cells.first()).isEmpty();
        if (isLock && footholds.cellCount() << (m_lockKinds.size() + 1) <= mostCellsKept)
            m_lockKinds.append(cells.first());
    }
}

const DistanceField &Guide::fieldFor(const State &state)
{
    const World &world = m_footholds.world();
    quint32 shutKinds = 0;
    for (qsizetype kind = 0; kind < m_lockKinds.size(); ++kind) {
        const Cell lock = m_lockKinds[kind];
        shutKinds |= quint32(world.terrain().at(lock).behaviour->isSolid(world, state, lock)) << kind;
    }
    if (shutKinds == 0)
        return m_unlocked;
    if (const auto known = m_locked.find(shutKinds); known != m_locked.end())
        return known->second;

    // A key is as far as the goal is from it, and further for each other key that may be needed.
    const int detours = qPopulationCount(shutKinds) * (world.terrain().width() + world.terrain().height());
    QList<Cell> shut;
    DistanceField::Heads keys;
    for (qsizetype kind = 0; kind < m_lockKinds.size(); ++kind) {
        if ((shutKinds >> kind & 1) == 0)
            continue;
        const TerrainTile &lock = world.terrain().at(m_lockKinds[kind]);
        shut += world.cellsOf(lock);
        for (const Cell key : lock.behaviour->keysTo(world, m_lockKinds[kind]))
            keys.append({key, m_unlocked.at(key) + detours});
    }
    return m_locked.try_emplace(shutKinds, m_footholds, m_goals, shut, keys).first->second;
}

} // namespace tw::platformer
