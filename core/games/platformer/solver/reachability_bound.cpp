#include "core/games/platformer/solver/reachability_bound.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/solver/weapon_reach.h"

namespace tw::platformer {

namespace {

bool mayBeAt(const Slice &slice, Interval ys)
{
    return !(ys & Interval{slice.altitude.y, slice.altitude.y + slice.altitude.slack}).isEmpty();
}

} // namespace

std::optional<ReachabilityBound> ReachabilityBound::from(const World &world, const State &state, const Budget &budget,
                                                         RelaxedWorld::Ferries ferries)
{
    return explore(world, state, budget, RelaxedSearch::Until::Complete, ferries);
}

bool ReachabilityBound::provesTrapped(const World &world, const State &state, const Budget &budget)
{
    const std::optional<ReachabilityBound> bound =
        explore(world, state, budget, RelaxedSearch::Until::LevelMayEnd, RelaxedWorld::Ferries::Anywhere);
    return bound && !bound->mayEndUnseen(state);
}

/// The ways to win or lose that a relaxed search does not look for.
bool ReachabilityBound::mayEndUnseen(const State &state) const
{
    const World &own = world();
    const auto isTouched = [&](Cell cell) { return touches(own.rangeOf(cell)); };
    const auto mayKill = [&](const Monster &monster) {
        // One that roams may have been lured anywhere on the way here.
        return touches(monster.range) || own.terrain().at(monster.cell).traits.isLive;
    };
    const auto mayCrush = [&](Link link) {
        return isTouched(link.to) && !own.circuit().sourcesThatMay(Verb::CloseGate, link.to, state.tiles).isEmpty();
    };
    // Another way of arriving may have left only the coins that are here.
    const bool mayWin =
        std::ranges::any_of(own.terrain().find(own.hasExits() ? behaviours::exit() : behaviours::coin()), isTouched);
    return mayWin || m_reachesSky || std::ranges::any_of(own.monsters().all(), mayKill)
        || std::ranges::any_of(own.circuit().links(), mayCrush)
        || std::ranges::any_of(own.platforms().all(),
                               [&](const Platform &platform) { return touches(platform.range.grown(px(1))); });
}

std::optional<ReachabilityBound> ReachabilityBound::explore(const World &world, const State &state,
                                                            const Budget &budget, RelaxedSearch::Until until,
                                                            RelaxedWorld::Ferries ferries)
{
    constexpr int mostStages = 24;
    if (!RelaxedWorld::canRelax(world))
        return std::nullopt;

    const auto relaxed = std::make_shared<RelaxedWorld>(world, state, ferries);
    const Point feet{std::clamp(state.player.feet.x, relaxed->bounds().left, relaxed->bounds().right),
                     state.player.feet.y};
    for (int stage = 1;; ++stage) {
        if (stage == mostStages)
            relaxed->loosenAll();
        ReachabilityBound bound(relaxed);
        RelaxedSearch search(*relaxed, until);
        search.startAt({feet.y, 0, state.player.motion}, {feet.x, feet.x}, state.tick);
        if (!bound.complete(search, budget))
            return std::nullopt;
        if (!relaxed->loosen(WeaponReach(bound, *relaxed, budget)))
            return bound;
    }
}

std::optional<ReachabilityBound> ReachabilityBound::around(const World &world, Cell cell, int columns,
                                                           const Budget &budget)
{
    const State state = world.initialState(cell);
    const Point feet = state.player.feet;
    ReachabilityBound bound(std::make_shared<RelaxedWorld>(world, state));
    bound.m_relaxed->loosenAll();
    bound.m_relaxed->confine({feet.x - columns * cellSize, feet.x + columns * cellSize});
    RelaxedSearch search(*bound.m_relaxed, RelaxedSearch::Until::Complete);
    search.startAt({feet.y}, {feet.x, feet.x}, 0);
    return bound.complete(search, budget) ? std::optional(std::move(bound)) : std::nullopt;
}

std::optional<ReachabilityBound> ReachabilityBound::after(Cell cell, const Budget &budget) const
{
    const auto [xs, ys] = feetTouching(world().rangeOf(cell));
    ReachabilityBound later(m_relaxed);
    RelaxedSearch search(*m_relaxed, RelaxedSearch::Until::Complete);
    for (const Slice &slice : slicesAt(ys)) {
        for (const Interval reached : slice.xs.intervals()) {
            if (mayBeAt(slice, ys) && !(reached & xs).isEmpty())
                search.startAt(slice.altitude, reached & xs, slice.phase);
        }
    }
    return later.complete(search, budget) ? std::optional(std::move(later)) : std::nullopt;
}

bool ReachabilityBound::complete(RelaxedSearch &search, const Budget &budget)
{
    if (!search.run(budget))
        return false;
    m_slices = search.takeSlices();
    m_reachesSky = search.reachesSky();
    return true;
}

std::span<const Slice> ReachabilityBound::slicesAt(Interval ys) const
{
    const auto height = [](const Slice &slice) { return slice.altitude.y; };
    return {std::ranges::lower_bound(m_slices, ys.first - Altitude::band, {}, height),
            std::ranges::upper_bound(m_slices, ys.last, {}, height)};
}

std::pair<Interval, Interval> ReachabilityBound::feetTouching(const Box &box) const
{
    const Box body = world().bodyAt({});
    return {{box.left - body.right + 1, box.right - body.left - 1}, {box.bottom - body.top + 1, box.top - 1}};
}

bool ReachabilityBound::touches(const Box &box) const
{
    const auto feet = feetTouching(box);
    return std::ranges::any_of(slicesAt(feet.second), [&](const Slice &slice) {
        return mayBeAt(slice, feet.second) && slice.xs.intersects(feet.first);
    });
}

bool ReachabilityBound::touchesTile(Cell cell) const
{
    const TerrainTile &tile = world().terrain().at(cell);
    if (!touches(world().rangeOf(cell)))
        return false;
    const Platform *platform = world().platformOf(cell);
    if (platform && m_relaxed->isTimed(*platform)) {
        const auto feet = feetTouching(world().homeOf(cell));
        return std::ranges::any_of(slicesAt(feet.second), [&](const Slice &slice) {
            const Length offset = world().offsetOf(*platform, slice.phase).x;
            return mayBeAt(slice, feet.second)
                && slice.xs.intersects({feet.first.first + offset, feet.first.last + offset});
        });
    }
    return tile.withPlayer->isFlush() || std::ranges::any_of(stripsOf(world(), tile), [&](const Strip &strip) {
               const Box home = strip.outer + world().cornerOf(cell);
               return touches(platform ? platform->rangeOf(home) : home);
           });
}

bool ReachabilityBound::contains(const State &state) const
{
    const Box &bounds = m_relaxed->bounds();
    const Length x = std::clamp(state.player.feet.x, bounds.left, bounds.right);
    const Length y = state.player.feet.y;
    return (m_reachesSky && y > bounds.top) || std::ranges::any_of(slicesAt({y, y}), [&](const Slice &slice) {
               return slice.phase == state.tick % m_relaxed->period() && slice.altitude.motion == state.player.motion
                   && mayBeAt(slice, {y, y}) && slice.xs.intersects({x, x});
           });
}

Span ReachabilityBound::cellsOf(const Slice &slice, Interval xs) const
{
    const Cell first = world().cellAt(world().bodyAt({xs.first, slice.altitude.y}).centre());
    return {first, cellIndexOf(xs.last) - first.column + 1, U'*'};
}

bool ReachabilityBound::reachesAny(const std::function<bool(Cell)> &passes) const
{
    for (const Slice &slice : m_slices) {
        for (const Interval xs : slice.xs.intervals()) {
            const auto [first, length, tile] = cellsOf(slice, xs);
            for (int index = 0; index < length; ++index) {
                if (passes(first + Cell{index, 0}))
                    return true;
            }
        }
    }
    return false;
}

void ReachabilityBound::markCells(Grid &reach) const
{
    for (const Slice &slice : m_slices) {
        for (const Interval xs : slice.xs.intervals()) {
            const auto [first, length, tile] = cellsOf(slice, xs);
            reach.set(first, tile, length);
        }
    }
}

} // namespace tw::platformer
