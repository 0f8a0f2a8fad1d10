#include "core/games/platformer/solver/margin_meter.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/step.h"

namespace tw::platformer {

namespace {

/// Negative if they are apart on that axis.
Length overlapOn(Axis axis, const Box &a, const Box &b)
{
    return axis == Axis::Horizontal ? std::min(a.right, b.right) - std::max(a.left, b.left)
                                    : std::min(a.top, b.top) - std::max(a.bottom, b.bottom);
}

/// Negative if they are apart: then it is minus their distance.
Length depthOf(const Box &a, const Box &b)
{
    return std::min(overlapOn(Axis::Horizontal, a, b), overlapOn(Axis::Vertical, a, b));
}

/// How much of a strip along one of the player's sides is taken up by solid tiles.
Length coverOf(const World &world, const State &state, const Box &strip, Axis along)
{
    Length cover = 0;
    world.forEachPiece(strip, PlatformTicks::at(state.tick), [&](const Piece &piece) {
        if (world.solidityOf(state, piece) == Solidity::Always)
            cover += overlapOn(along, strip, piece.box);
    });
    return cover;
}

} // namespace

Length footingOf(const World &world, const State &state, const Box &body)
{
    Length width = 0;
    world.forEachPiece({body.left, body.bottom - 1, body.right, body.bottom}, PlatformTicks::at(state.tick),
                       [&](const Piece &piece) {
                           if (piece.box.top == body.bottom && world.solidityOf(state, piece) != Solidity::None)
                               width += overlapOn(Axis::Horizontal, body, piece.box);
                       });
    return width;
}

void MarginMeter::step(State &state, Input input)
{
    const State before = state;
    const Events events = platformer::step(m_world, state, input);
    if (events.contains(events::jump) && before.player.motion.rise <= 0) {
        const Box body = m_world.bodyOf(before);
        if (const Length footing = footingOf(m_world, before, body); footing > 0)
            note(footing, body);
    }
    if (!events.contains(events::portal))
        measureStops(before, state, input);
    if (events.contains(events::hurt))
        note(0, m_world.bodyOf(state));
    measureDanger(state);
    measureGoals(before, state);
    if (state.outcome != Outcome::Won)
        return;

    State onwards = state;
    for (Tick tick = 0; tick < followThrough && isReachingIn(px(Margin::greatest)); ++tick) {
        platformer::step(m_world, onwards, input);
        for (Goal &goal : m_goals)
            goal.depth = std::max(goal.depth, depthOf(m_world.bodyOf(onwards), goal.box));
    }
    for (const Goal &goal : std::exchange(m_goals, {}))
        note(goal.depth, goal.box);
}

void MarginMeter::note(Length room, const Box &where)
{
    if (room < m_least) {
        m_least = std::max(room, 0);
        m_tightest = where.centre();
    }
}

void MarginMeter::measureStops(const State &before, const State &after, Input input)
{
    const Point from = before.player.feet;
    const Point to = after.player.feet;
    const Box body = m_world.bodyAt(to);
    const Box risen = m_world.bodyAt({from.x, to.y});
    const auto noteContact = [&](Length cover) {
        if (cover > 0)
            note(cover, body);
    };
    if (to.y < from.y && footingOf(m_world, before, m_world.bodyOf(before)) == 0)
        noteContact(std::max(footingOf(m_world, after, risen), footingOf(m_world, after, body)));
    else if (to.y >= from.y && after.player.motion.rise == 0)
        noteContact(coverOf(m_world, after, {risen.left, risen.top, risen.right, risen.top + 1}, Axis::Horizontal));

    const int run = Steering::of(input, {}).run;
    const Length side = run < 0 ? body.left - 1 : body.right;
    if (run != 0 && (to.x - from.x) * run < m_world.physics().run)
        noteContact(coverOf(m_world, after, {side, body.bottom, side + 1, body.top}, Axis::Vertical));
}

/// Whether it is part of a pool that lies level with the floor beside it.
bool MarginMeter::isSunk(Cell hazard) const
{
    constexpr int widestPool = 100;
    return std::ranges::any_of(std::array{Cell{-1, 0}, Cell{1, 0}}, [&](Cell step) {
        Cell shore = hazard;
        for (int width = 0; width < widestPool && m_world.terrain().at(shore).traits.isDeadly; ++width)
            shore = shore + step;
        return m_world.terrain().at(shore).traits.solidity != Solidity::None;
    });
}

void MarginMeter::measureDanger(const State &state)
{
    const Box body = m_world.bodyOf(state);
    const Box near = body.grown(m_least);
    m_world.forEachPiece(near, PlatformTicks::at(state.tick), [&](const Piece &piece) {
        if (piece.tile->traits.isDeadly && (body.bottom < piece.box.top || !isSunk(piece.cell)))
            note(-depthOf(body, piece.box), body);
    });
    if (state.player.safeTicks == 0)
        m_world.forEachMonster(state, near, [&](const Piece &monster) { note(-depthOf(body, monster.box), body); });
}

void MarginMeter::measureGoals(const State &before, const State &after)
{
    const Box body = m_world.bodyOf(after);
    const bool needsCoins = !m_world.hasExits() || m_world.rules().exitNeedsAllCoins;
    const bool isAtExit = after.outcome == Outcome::Won && m_world.hasExits();
    if (isAtExit || (needsCoins && after.coinsLeft < before.coinsLeft)) {
        std::optional<Box> exits;
        m_world.forEachPiece(body, PlatformTicks::at(after.tick), [&](const Piece &piece) {
            if (isAtExit && piece.tile->is(behaviours::exit()))
                exits = piece.box.united(exits.value_or(piece.box));
            else if (needsCoins && piece.tile->is(behaviours::coin()) && !m_world.isFlagged(before, piece.cell))
                m_goals.append({piece.box});
        });
        if (exits)
            m_goals.append({*exits});
    }
    for (qsizetype index = m_goals.size(); index-- > 0;) {
        Goal &goal = m_goals[index];
        goal.depth = std::max(goal.depth, depthOf(body, goal.box));
        if (goal.depth >= px(Margin::greatest) || !goal.box.overlaps(body)) {
            note(goal.depth, goal.box);
            m_goals.remove(index);
        }
    }
}

bool MarginMeter::isReachingIn(Length depth) const
{
    return std::ranges::any_of(m_goals, [&](const Goal &goal) { return goal.depth < depth; });
}

Length MarginMeter::least() const
{
    Length least = m_least;
    for (const Goal &goal : m_goals)
        least = std::min(least, goal.depth);
    return least;
}

Margin MarginMeter::margin() const
{
    const int pixels = m_least / px(1);
    const Cell cell = m_world.cellAt(m_tightest);
    const Cell inside{std::clamp(cell.column, 0, m_world.terrain().width() - 1),
                      std::clamp(cell.row, 0, m_world.terrain().height() - 1)};
    return {pixels, pixels < Margin::greatest ? std::optional(inside) : std::nullopt};
}

std::optional<PlayedRun> playToWin(const World &world, const Replay &inputs)
{
    MarginMeter meter(world);
    State state = world.initialState();
    Replay played;
    for (const Replay::Stretch &stretch : inputs.stretches) {
        Tick ticks = 0;
        for (; ticks < stretch.ticks && state.outcome == Outcome::Playing; ++ticks)
            meter.step(state, stretch.input);
        if (ticks > 0)
            played.append(stretch.input, ticks);
    }
    if (state.outcome != Outcome::Won || state.hasMetUnknownTile)
        return std::nullopt;
    return PlayedRun{played, meter.margin()};
}

} // namespace tw::platformer
