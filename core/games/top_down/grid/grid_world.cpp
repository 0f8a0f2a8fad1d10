#include "core/games/top_down/grid/grid_world.h"

namespace tw::top_down {

std::vector<bool> GridWorld::reachFrom(const QList<Cell> &starts, const Behaviour *endsAt) const
{
    std::vector<bool> isReached(static_cast<size_t>(cellCount()));
    std::vector<Cell> open;
    QHash<QString, QList<Cell>> locksMet;
    Progress progress = freshProgress();
    const Behaviour &key = behaviours::key();
    const auto arrive = [&](Cell cell) {
        if (!isReached[size_t(indexOf(cell))] && traitsAt(cell).danger == Danger::None) {
            isReached[size_t(indexOf(cell))] = true;
            open.push_back(cell);
        }
    };
    std::ranges::for_each(starts, arrive);
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (&at(cell) == endsAt)
            continue;
        if (at(cell).is(key)) {
            progress.keys.insert(groupAt(cell));
            std::ranges::for_each(locksMet.take(groupAt(cell)), arrive);
        }
        for (const Cell step : neighbourSteps) {
            const Cell neighbour = cell + step;
            if (!isSolid(neighbour, progress))
                arrive(destinationOf(neighbour));
            else if (!isWall(neighbour))
                locksMet[groupAt(neighbour)].append(neighbour);
        }
    }
    return isReached;
}

} // namespace tw::top_down
