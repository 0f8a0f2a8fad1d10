#include "core/games/platformer/solver/margin_meter.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/step.h"
#include "core/search/interval_set.h"

namespace tw::platformer {

namespace {

/// The flat of a shape's side, for a shape whose bounding box is at `box`.
Box flatOf(const Shape &shape, const Box &box, Heading side)
{
    return shape.flatSide(side) + Point{box.left - shape.bounds().left, box.bottom - shape.bounds().bottom};
}

/// The gaps at which a side of the player counts as against a tile. Arcade stops up to a pixel short of a wall or a
/// ceiling, and may leave the player in whatever was met.
Interval touchingGaps(const Physics &physics, const State &state, Heading side)
{
    if (!physics.isArcade())
        return {0, 0};
    if (side == Heading::Down && physics.engine == Physics::Engine::ArcadeTwice)
        return {std::min(state.player.motion.rise / 2, -physics.platform.longestMove()), 0};
    if (side == Heading::Down)
        return {0, 0};
    return {side == Heading::Up ? 0 : -physics.run, physics.pixel - 1};
}

/// How much of the flat of one of the player's sides lies against the flats of solid tiles. Nothing if that side
/// touches none.
std::optional<Length> coverOf(const World &world, const State &state, const Box &body, Heading side)
{
    constexpr std::array opposites{Heading::Right, Heading::Left, Heading::Up, Heading::Down};
    const Axis along = across(axisOf(side));
    const Interval gaps = touchingGaps(world.physics(), state, side);
    const Length step = (side == Heading::Right || side == Heading::Up ? 1 : -1) * (gaps.last + 1);
    std::optional<Length> cover;
    world.forEachPiece(body.swept(Point::along(axisOf(side), step)), PlatformTicks::at(state.tick),
                       [&](const Piece &piece) {
                           const Solidity solidity = world.solidityOf(state, piece);
                           const bool stops = solidity == Solidity::Always
                               || (solidity == Solidity::FromAbove && side == Heading::Down);
                           const Length gap = piece.contact().gap(body, piece.box, side);
                           if (!stops || gap < gaps.first || gap > gaps.last)
                               return;
                           const bool isFlush = piece.contact().isFlush();
                           const Box own = isFlush ? body : flatOf(world.startTile().type->shape, body, side);
                           const Box other = isFlush || piece.tile->isRamp
                               ? piece.box
                               : flatOf(piece.tile->type->shape, piece.box, opposites[size_t(side)]);
                           cover = cover.value_or(0) + std::max(own.overlapOn(along, other), 0);
                       });
    return cover;
}

/// On a ramp only a corner of the feet is down, but the player is as safe as the ground below them is wide. Nothing
/// if the player is on no ramp.
std::optional<Length> footingOnRamp(const World &world, const State &state, const Box &body)
{
    const Box sole = flatOf(world.startTile().type->shape, body, Heading::Down);
    bool isOnRamp = false;
    Length width = 0;
    world.forEachPiece(body.swept({0, -body.width()}), PlatformTicks::at(state.tick), [&](const Piece &piece) {
        if (world.solidityOf(state, piece) == Solidity::None)
            return;
        const Length gap = piece.contact().gap(body, piece.box, Heading::Down);
        isOnRamp |= piece.tile->isRamp && gap == 0;
        width += gap >= 0 ? std::max(sole.overlapOn(Axis::Horizontal, piece.box), 0) : 0;
    });
    return isOnRamp ? std::optional(width) : std::nullopt;
}

/// Whether a jump from here needs can_jump() to be lenient. A game may well have a test of its own.
bool needsLenientJump(const World &world, const State &state)
{
    if (!world.physics().isArcade())
        return false;
    Support support = supportOf(world, state);
    support.isWithinReach = false;
    return !accelerate(world.physics(), state.player.motion, support, Steering::jumping()).jumps;
}

} // namespace

std::optional<Length> footingOf(const World &world, const State &state, const Box &body)
{
    const std::optional<Length> onRamp = world.hasRamps() ? footingOnRamp(world, state, body) : std::nullopt;
    return onRamp ? onRamp : coverOf(world, state, body, Heading::Down);
}

void MarginMeter::measure(const State &before, const State &after, Input input, const Events &events)
{
    if (events.contains(events::jump) && before.player.motion.rise <= 0) {
        const Box body = m_world->bodyOf(before);
        std::optional<Length> room = footingOf(*m_world, before, body);
        // Past a ledge, it is what is left of the time to jump. Games differ by a tick or two on when that begins.
        if (const Tick left = before.player.motion.coyoteTicks; !room && left > 0 && m_world->physics().jumps == 1)
            room = (left - 1) * m_world->physics().run / 2;
        note(room, body);
    }
    if (events.contains(events::jump) && needsLenientJump(*m_world, before))
        note(0, m_world->bodyOf(before));
    if (!events.contains(events::portal))
        measureStops(before, after, input);
    if (events.contains(events::hurt))
        note(0, m_world->bodyOf(after));
    note(clearanceOf(after), m_world->bodyOf(after));
    measureGoals(before, after);
    if (after.outcome == Outcome::Won)
        followIntoGoals(after, input);
}

/// Going on deeper counts only as far as it would be safe.
void MarginMeter::followIntoGoals(State state, Input input)
{
    Length clearance = px(Margin::greatest);
    for (Tick tick = 0; tick < followThrough && isReachingIn(clearance); ++tick) {
        step(*m_world, state, input);
        clearance = std::min(clearance, clearanceOf(state));
        for (Goal &goal : m_goals)
            goal.depth =
                std::max(goal.depth, std::min(clearance, goal.contact->depth(m_world->bodyOf(state), goal.box)));
    }
    for (const Goal &goal : std::exchange(m_goals, {}))
        note(goal.depth, goal.box);
}

void MarginMeter::note(std::optional<Length> room, const Box &where)
{
    if (!room)
        return;
    m_shortfall += std::max(px(Margin::roomy) - *room, 0);
    if (*room < m_least) {
        m_least = std::max(*room, 0);
        m_tightest = where.centre();
    }
}

void MarginMeter::measureStops(const State &before, const State &after, Input input)
{
    const Point from = before.player.feet;
    const Point to = after.player.feet;
    const Box body = m_world->bodyAt(to);
    const Box risen = m_world->bodyAt({from.x, to.y});
    // A cut corner can also catch a player who comes from the side, or hold one who stands still.
    const bool mayLand = to.y < from.y || (m_world->hasSlopes() && after.player.motion.rise <= 0);
    if (mayLand && (to == from || !footingOf(*m_world, before, m_world->bodyOf(before)))) {
        const std::optional<Length> footingAfter = footingOf(*m_world, after, body);
        const std::optional<Length> footing = std::max(footingOf(*m_world, after, risen), footingAfter);
        // Running off a ledge, the player's own cut corner brushes it once more.
        const bool isLeaving = !footingAfter && before.player.motion.rise >= -2 * m_world->physics().gravity
            && before.player.motion.rise <= 0;
        if (!isLeaving && (to != from || footing == 0))
            note(footing, body);
    }
    if (to.y >= from.y && after.player.motion.rise == 0)
        note(coverOf(*m_world, after, risen, Heading::Up), body);

    const int run = Steering::of(input, {}).run;
    if (run != 0 && (to.x - from.x) * run < m_world->physics().run)
        note(coverOf(*m_world, after, body, headingOf(Axis::Horizontal, run)), body);
}

/// Whether it is part of a pool that lies level with the floor beside it.
bool MarginMeter::isSunk(Cell hazard) const
{
    constexpr int widestPool = 100;
    return std::ranges::any_of(std::array{Cell{-1, 0}, Cell{1, 0}}, [&](Cell step) {
        Cell shore = hazard;
        for (int width = 0; width < widestPool && m_world->terrain().at(shore).traits.isDeadly; ++width)
            shore = shore + step;
        return m_world->terrain().at(shore).traits.solidity != Solidity::None;
    });
}

Length MarginMeter::clearanceOf(const State &state) const
{
    const Box body = m_world->bodyOf(state);
    Length clearance = px(Margin::greatest);
    const Box near = body.grown(clearance);
    m_world->forEachPiece(near, PlatformTicks::at(state.tick), [&](const Piece &piece) {
        if (piece.tile->traits.isDeadly && (body.bottom < piece.box.top || !isSunk(piece.cell)))
            clearance = std::min(clearance, -piece.contact().depth(body, piece.box));
    });
    if (state.player.safeTicks > 0)
        return clearance;
    m_world->forEachMonster(state, near, [&](const Piece &monster) {
        // One that is squarely under the player is no danger, if it can be stomped.
        const bool isBelow =
            m_world->mayStomp(monster.cell) && (body.bottom >= monster.box.centre().y || state.player.isBouncing);
        const Length under = isBelow ? body.overlapOn(Axis::Horizontal, monster.box) : 0;
        clearance = std::min(clearance, under > 0 ? under : -monster.contact().depth(body, monster.box));
    });
    return clearance;
}

void MarginMeter::measureGoals(const State &before, const State &after)
{
    const Box body = m_world->bodyOf(after);
    const bool needsCoins = !m_world->hasExits() || m_world->rules().exitNeedsAllCoins;
    const bool isAtExit = after.outcome == Outcome::Won && m_world->hasExits();
    if (isAtExit || (needsCoins && after.coinsLeft < before.coinsLeft)) {
        std::optional<Goal> exits;
        m_world->forEachPiece(body, PlatformTicks::at(after.tick), [&](const Piece &piece) {
            if (!piece.touches(body))
                return;
            if (isAtExit && piece.tile->is(behaviours::exit()))
                exits =
                    exits ? Goal{piece.box.united(exits->box), &Contact::ofBoxes()} : Goal{piece.box, &piece.contact()};
            else if (needsCoins && piece.tile->is(behaviours::coin()) && !m_world->isFlagged(before, piece.cell))
                m_goals.push_back({piece.box, &piece.contact()});
        });
        if (exits)
            m_goals.push_back(*exits);
    }
    for (qsizetype index = std::ssize(m_goals); index-- > 0;) {
        Goal &goal = m_goals[size_t(index)];
        goal.depth = std::max(goal.depth, goal.contact->depth(body, goal.box));
        if (goal.depth >= px(Margin::greatest) || !goal.contact->overlaps(body, goal.box)) {
            note(goal.depth, goal.box);
            m_goals.erase(m_goals.begin() + index);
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
    const Length room = least();
    const auto goal = std::ranges::find(m_goals, room, &Goal::depth);
    const int pixels = room / px(1);
    const Cell cell = m_world->cellAt(room < m_least ? goal->box.centre() : m_tightest);
    const Cell inside{std::clamp(cell.column, 0, m_world->terrain().width() - 1),
                      std::clamp(cell.row, 0, m_world->terrain().height() - 1)};
    return {pixels, pixels < Margin::greatest ? std::optional(inside) : std::nullopt};
}

} // namespace tw::platformer
