#include "core/games/platformer/solver/guide.h"

namespace tw::platformer {

Guide::Guide(const Footholds &footholds, QList<Cell> goals, const State *example)
    : m_footholds(footholds), m_goals(std::move(goals)), m_unlocked(footholds, m_goals)
{
    // A field is kept for each set of shut ones.
    constexpr size_t mostCellsKept = 20'000'000;
    const auto add = [&](Door door) {
        door.isNeeded = example && !door.startsOpen && !isShut(door, *example);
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

bool Guide::isShut(const Door &door, const State &state) const
{
    const World &world = m_footholds.world();
    return world.terrain().at(door.cells.first()).behaviour->isSolid(world, state, door.cells.first());
}

const DistanceField &Guide::fieldFor(const State &state)
{
    quint32 shutDoors = 0;
    for (qsizetype index = 0; index < m_doors.size(); ++index)
        shutDoors |= quint32(isShut(m_doors[index], state)) << index;
    if (shutDoors == 0)
        return m_unlocked;
    if (const auto known = m_locked.find(shutDoors); known != m_locked.end())
        return known->second;

    QList<Door> doors = m_doors;
    doors.removeIf([&](const Door &door) { return !isShut(door, state); });

    // An opener is as far as the goal is from it, and further for each other one that may be needed.
    const Terrain &terrain = m_footholds.world().terrain();
    const int detours = int(std::ranges::count(doors, false, &Door::startsOpen)) * (terrain.width() + terrain.height());
    QList<Cell> shut;
    DistanceField::Heads openers;
    for (const Door &door : std::as_const(doors)) {
        shut += door.cells;
        // What the player has shut was most likely shut to open something else, which comes first.
        const int delay = door.startsOpen ? detours : 0;
        for (const Cell opener : door.openers)
            openers.append({opener, m_unlocked.at(opener) + detours + delay});
    }
    const QList<Cell> goals = std::ranges::any_of(doors, &Door::isNeeded) ? QList<Cell>() : m_goals;
    return m_locked.try_emplace(shutDoors, m_footholds, goals, shut, openers, detours).first->second;
}

} // namespace tw::platformer
