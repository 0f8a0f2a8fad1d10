#include "core/games/top_down/grid/grid_world.h"

namespace tw::top_down {

GridWorld::GridWorld(const Map &map) : Board(map), m_coins(find(Effect::Coin)), m_exits(find(Effect::Exit))
{
    QHash<Tile, QList<Cell>> byCharacter;
    for (const Cell portal : find(Effect::Portal))
        byCharacter[grid().at(portal)].append(portal);
    for (const QList<Cell> &pair : std::as_const(byCharacter)) {
        if (pair.size() == 2)
            m_portals.insert({{pair.first(), pair.last()}, {pair.last(), pair.first()}});
    }
}

std::vector<bool> GridWorld::reachFrom(const QList<Cell> &starts, Effect endsAt) const
{
    std::vector<bool> isReached(static_cast<size_t>(cellCount()));
    std::vector<Cell> open;
    QHash<QString, QList<Cell>> locksMet;
    Keys keys;
    const auto arrive = [&](Cell cell) {
        if (at(cell) != Effect::Hazard && !isReached[size_t(indexOf(cell))]) {
            isReached[size_t(indexOf(cell))] = true;
            open.push_back(cell);
        }
    };
    std::ranges::for_each(starts, arrive);
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (at(cell) == endsAt)
            continue;
        if (at(cell) == Effect::Key) {
            keys.insert(groupAt(cell));
            std::ranges::for_each(locksMet.take(groupAt(cell)), arrive);
        }
        for (const Cell step : neighbourSteps) {
            if (const std::optional<Cell> next = enter(cell + step, keys))
                arrive(*next);
            else if (at(cell + step) == Effect::Lock)
                locksMet[groupAt(cell + step)].append(cell + step);
        }
    }
    return isReached;
}

} // namespace tw::top_down
