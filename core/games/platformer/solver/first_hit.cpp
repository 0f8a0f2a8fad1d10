#include "core/games/platformer/solver/first_hit.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/weapons.h"
#include "core/games/platformer/solver/aiming.h"

namespace tw::platformer {

namespace {

bool onlySwitchesChange(const World &world)
{
    const auto isOdd = [](const TerrainTile &tile) {
        return tile.traits.isLive || (tile.traits.solidity == Solidity::Changing && !tile.is(behaviours::gate()));
    };
    const auto isMonster = [&](Link link) { return world.terrain().at(link.from).traits.isMonster; };
    return world.hasWeapons() && !world.hasUnknownTiles() && !world.hasStompables()
        && !world.circuit().links().isEmpty() && std::ranges::none_of(world.terrain().tiles(), isOdd)
        && std::ranges::none_of(world.circuit().links(), isMonster);
}

/// The buttons that hit that switch from where the player is in `state`.
std::optional<Input> attackOn(const World &world, State state, Cell source)
{
    const Point centre = world.bodyOf(state).centre();
    const Piece target = world.pieceAt(source, state);
    const bool isNear = isWithinSwordsReach(world.physics(), centre, target.box.grown(px(1)));
    for (int aim = 0; isNear && aim < 360; ++aim) {
        if (Blade(world.physics(), centre, aim).cuts(target))
            return Input{Button::Attack, aim};
    }
    state.tick += int(world.physics().shootsBeforeMoving());
    const std::optional<int> aim = bowAim(world, state, centre, source);
    return aim ? std::optional(Input{Button::Swap | Button::Attack, *aim}) : std::nullopt;
}

Replay endingWith(const Physics &physics, const Replay &run, Input attack)
{
    QList<Input> inputs = run.inputs();
    if (physics.shootsBeforeMoving() && attack.holds(Button::Swap))
        inputs.append(Input());
    inputs.last() = {inputs.last().buttons | attack.buttons, attack.aimDegrees};
    Replay opening;
    for (const Input input : std::as_const(inputs))
        opening.append(input);
    return opening;
}

} // namespace

FirstHits findFirstHits(const Map &map, const World &world, const Budget &budget)
{
    constexpr Effort everyState{{1, 1, 1}, 400'000};
    constexpr qsizetype mostOpenings = 12;
    if (!onlySwitchesChange(world))
        return {};

    // Monsters only hinder the player, and the arrows too.
    Map unarmed = map;
    takeWeaponsAway(unarmed.settings);
    for (const Monster &monster : world.monsters().all())
        unarmed.level.grid.set(monster.cell, emptyTile);
    const World calm(unarmed, 0);
    Targets targets(calm);
    RouteSearch search(calm, targets, {.from = calm.initialState(), .goals = {}, .effort = everyState});
    if (!exactPeriod(calm) || search.run(budget) || !search.hasProvedFailure())
        return {};

    QList<Cell> sources;
    std::ranges::transform(world.circuit().links(), std::back_inserter(sources), &Link::from);
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
    FirstHits found;
    bool isAnyHit = false;
    for (int index = 1; index < search.stateCount() && found.openings.size() < mostOpenings; ++index) {
        const State &state = search.stateAt(index);
        if (index % 64 == 0 && budget.isSpent())
            return found;
        for (const Cell source : std::as_const(sources)) {
            const std::optional<Input> attack = attackOn(calm, state, source);
            isAnyHit |= attack.has_value();
            if (attack && search.mayLandAfter(state, {}))
                found.openings.append(endingWith(calm.physics(), search.routeTo(index).inputs, *attack));
        }
    }
    if (!isAnyHit)
        found.unreachable = targets.select({}, [&](Cell target) { return targets.isUndecided(target); });
    return found;
}

} // namespace tw::platformer
