#include "core/games/platformer/solver/phantoms.h"

namespace tw::platformer {

namespace {

constexpr int guessesForEachMonster = 192;

/// Martin Roberts's additive sequence, which fills the cube more evenly than random draws would.
MovementGuess guessNumber(int number, Tick around)
{
    constexpr qreal base = 1.2207440846; // the root of x⁴ = x + 1
    const auto draw = [&](qreal step) { return std::fmod(0.5 + number * step, 1.0); };
    return {around, {draw(1 / base), draw(1 / (base * base)), draw(1 / (base * base * base))}};
}

} // namespace

std::vector<Phantom> phantomsAfter(const World &world, Tick start, Tick ticks, std::span<const Box> bodies,
                                   const Budget &budget)
{
    const Tick first = std::max(start + 1 - Phantom::notice, 0);
    const Tick last = std::min(start + ticks, sizeOf(bodies) - 1);
    Box swept = bodies[size_t(last)];
    for (Tick tick = start; tick < last; ++tick)
        swept = swept.united(bodies[size_t(tick)]);

    std::vector<Phantom> phantoms;
    world.monsters().forEachNear(swept.grown(cellSize / 2), [&](const Monster &monster) {
        const TerrainTile &tile = world.terrain().at(monster.cell);
        const MonsterBehaviour &behaviour = world.behaviourOf(monster);
        if (tile.traits.isLive || budget.isSpent())
            return;
        const Box home = world.homeOf(monster.cell);
        const int health = MonsterBehaviour::healthOf(*tile.type);
        for (int number = 0; number < guessesForEachMonster; ++number) {
            const MovementGuess guess = guessNumber(start + number, start + ticks / 2);
            const auto placeAt = [&](Tick tick) {
                return home + Point::fromPixels(behaviour.guessOffset(world, monster, guess, std::max(tick, 0)));
            };
            // Most are far off, and only a hop or a turn takes one out of the line between its ends.
            if (!placeAt(first).united(placeAt(last)).grown(3 * cellSize).overlaps(swept))
                continue;
            Tick meeting = first;
            while (meeting <= last && !placeAt(meeting).overlaps(bodies[size_t(meeting)]))
                ++meeting;
            if (meeting <= start || meeting > last)
                continue;
            Phantom &phantom = phantoms.emplace_back(Phantom{meeting, 1.0 / guessesForEachMonster, health});
            for (Tick before = 0; before <= Phantom::notice; ++before)
                phantom.places[size_t(before)] = placeAt(meeting - before);
        }
    });
    std::ranges::stable_sort(phantoms, {}, &Phantom::meeting);
    return phantoms;
}

} // namespace tw::platformer
