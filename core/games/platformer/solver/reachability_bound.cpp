#include "core/games/platformer/solver/reachability_bound.h"

namespace tw::platformer {

namespace {

bool mayBeAt(const Slice &slice, Interval ys)
{
    return !(ys & Interval{slice.altitude.y, slice.altitude.y + slice.altitude.slack}).isEmpty();
}

} // namespace

std::optional<ReachabilityBound> ReachabilityBound::from(const World &world, const State &state, const Budget &budget)
{
    constexpr int mostStages = 24;
    if (!RelaxedWorld::canRelax(world))
        return std::nullopt;

    const auto relaxed = std::make_shared<RelaxedWorld>(world, state);
    const Point feet = state.player.feet;
    for (int stage = 1;; ++stage) {
        if (stage == mostStages)
            relaxed->loosenAll();
        ReachabilityBound bound(relaxed);
        RelaxedSearch search(*relaxed);
        search.place({feet.y, 0, state.player.motion}, {feet.x, feet.x});
        if (!bound.complete(search, budget))
            return std::nullopt;
        if (!relaxed->loosen(bound))
            return bound;
    }
}

std::optional<ReachabilityBound> ReachabilityBound::after(Cell cell, const Budget &budget) const
{
    const auto [xs, ys] = feetTouching(world().rangeOf(cell));
    ReachabilityBound later(m_relaxed);
    RelaxedSearch search(*m_relaxed);
    for (const Slice &slice : slicesAt(ys)) {
        for (const Interval reached : slice.xs.intervals()) {
            if (mayBeAt(slice, ys) && !(reached & xs).isEmpty())
                search.place(slice.altitude, reached & xs);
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

bool ReachabilityBound::canHit(Cell) const
{
    return world().hasWeapons();
}

bool ReachabilityBound::contains(const State &state) const
{
    const Box &bounds = m_relaxed->bounds();
    const Length x = std::clamp(state.player.feet.x, bounds.left, bounds.right);
    const Length y = state.player.feet.y;
    return (m_reachesSky && y > bounds.top) || std::ranges::any_of(slicesAt({y, y}), [&](const Slice &slice) {
               return slice.altitude.motion == state.player.motion && mayBeAt(slice, {y, y})
                   && slice.xs.intersects({x, x});
           });
}

void ReachabilityBound::markCells(Grid &reach) const
{
    for (const Slice &slice : m_slices) {
        for (const Interval xs : slice.xs.intervals()) {
            const Cell first = world().cellAt(world().bodyAt({xs.first, slice.altitude.y}).centre());
            reach.set(first, U'*', cellIndexOf(xs.last) - first.column + 1);
        }
    }
}

} // namespace tw::platformer
