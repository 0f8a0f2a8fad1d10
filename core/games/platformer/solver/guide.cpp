#include "core/games/platformer/solver/guide.h"

namespace tw::platformer {

Guide::Guide(const Footholds &footholds, QList<Cell> goals)
    : m_footholds(footholds), m_goals(std::move(goals)), m_unlocked(footholds, m_goals)
{
    // A field is kept for each set of shut ones.
    constexpr size_t mostCellsKept = 20'000'000;
    const auto add = [&](const Door &door) {
        if (footholds.cellCount() << (m_doors.size() + 1) <= mostCellsKept)
            m_doors.append(door);
    };
    const World &world = footholds.world();
    for (const TerrainTile &tile : world.terrain().tiles()) {
        const QList<Cell> cells = world.cellsOf(tile);
        if (const QList<Cell> keys = cells.isEmpty() ? cells : tile.behaviour->keysTo(world, cells.first());
            !keys.isEmpty())
            add({cells, keys});
    }
    std::map<Cell, QList<Cell>> switches;
    for (const Link link : world.circuit().links())
        switches[link.to].append(link.from);
    for (const auto &[gate, sources] : switches)
        add({{gate}, sources, world.circuit().initialStates()[gate].isActive});
}

const DistanceField &Guide::fieldFor(const State &state)
{
    const World &world = m_footholds.world();
    quint32 shutDoors = 0;
    int unopened = 0;
    for (qsizetype index = 0; index < m_doors.size(); ++index) {
        const Cell door = m_doors[index].cells.first();
        const bool isShut = world.terrain().at(door).behaviour->isSolid(world, state, door);
        shutDoors |= quint32(isShut) << index;
        unopened += int(isShut && !m_doors[index].startsOpen);
    }
    if (shutDoors == 0)
        return m_unlocked;
    if (const auto known = m_locked.find(shutDoors); known != m_locked.end())
        return known->second;

    // An opener is as far as the goal is from it, and further for each other one that may be needed.
    const int detours = unopened * (world.terrain().width() + world.terrain().height());
    QList<Cell> shut;
    DistanceField::Heads openers;
    for (qsizetype index = 0; index < m_doors.size(); ++index) {
        if ((shutDoors >> index & 1) == 0)
            continue;
        shut += m_doors[index].cells;
        // What the player has shut was most likely shut to open something else, which comes first.
        const int delay = m_doors[index].startsOpen ? detours : 0;
        for (const Cell opener : m_doors[index].openers)
            openers.append({opener, m_unlocked.at(opener) + detours + delay});
    }
    return m_locked.try_emplace(shutDoors, m_footholds, m_goals, shut, openers, detours).first->second;
}

} // namespace tw::platformer
