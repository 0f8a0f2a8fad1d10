#include "core/games/platformer/solver/relaxed_search.h"

namespace tw::platformer {

namespace {

/// About 250 MB.
constexpr size_t mostNodes = 1'200'000;

Obstacles fixedObstacles(const RelaxedWorld::Parts &parts)
{
    Obstacles obstacles;
    for (const RelaxedWorld::Part *part : parts) {
        if (!part->isOptional)
            obstacles.append(part->obstacle);
    }
    return obstacles;
}

/// Floors are walked to their ends first, and then flights are followed from their start, so that a slice
/// has gathered its intervals before it is moved.
int urgencyOf(Motion motion)
{
    return motion.rise == 0 ? INT_MAX : motion.rise - motion.jumpsUsed * px(1000);
}

} // namespace

int RelaxedSearch::indexOf(const Altitude &altitude)
{
    const auto &[rise, jumpsUsed, coyoteTicks] = altitude.motion;
    const quint64 key = quint64(quint32(altitude.y)) << 32 | quint64(quint16(rise)) << 16
        | quint64(coyoteTicks << 5 | jumpsUsed << 1 | int(altitude.slack > 0));
    int &number = m_indexes[key];
    if (number == 0) {
        m_nodes.push_back({{altitude}});
        number = sizeOf(m_nodes);
    }
    return number - 1;
}

Box RelaxedSearch::surelyCovered(const Altitude &altitude, Length x) const
{
    Box box = m_world.bodyAt({x, altitude.y});
    box.bottom += altitude.slack;
    return box;
}

Box RelaxedSearch::possiblyCovered(const Altitude &altitude, Interval xs) const
{
    return m_world.bodyAt({xs.first, altitude.y}).swept({xs.last - xs.first, altitude.slack});
}

/// Cuts `xs` into intervals all along which the player meets the same parts between these two heights, and calls
/// `visit(interval, parts)` for each.
template <class Visitor>
void RelaxedSearch::forEachColumn(Interval xs, Length bottom, Length top, Visitor visit)
{
    constexpr Length widestLook = 12 * cellSize;
    const Length half = m_world.bodyAt({}).right;
    while (!xs.isEmpty()) {
        const Length lookEnd = std::min(xs.last, xs.first + widestLook);
        const Parts near = m_relaxed.partsIn({xs.first - half, bottom, lookEnd + half, top});
        while (xs.first <= lookEnd) {
            Parts met;
            Length last = lookEnd;
            for (const RelaxedWorld::Part *part : near) {
                const Interval meeting{part->range.left - half + 1, part->range.right + half - 1};
                if (meeting.first > xs.first) {
                    last = std::min(last, meeting.first - 1);
                } else if (meeting.last >= xs.first) {
                    last = std::min(last, meeting.last);
                    met.append(part);
                }
            }
            visit(Interval{xs.first, last}, met);
            xs.first = last + 1;
        }
    }
}

void RelaxedSearch::place(const Altitude &altitude, Interval xs)
{
    Slice &slice = m_nodes[size_t(indexOf(altitude))].slice;
    const Box covered = possiblyCovered(altitude, xs);
    // Put down inside something, the player may not get out in time.
    m_mayEnd |= std::ranges::any_of(m_relaxed.partsIn(covered), [](const RelaxedWorld::Part *part) {
        return part->isDeadly || (part->obstacle.solidity == Solidity::Always && !part->isOptional);
    });
    for (const Interval fresh : slice.xs.missingFrom(xs)) {
        slice.xs.insert(fresh);
        forEachColumn(fresh, covered.bottom - 1, covered.top,
                      [&](Interval column, const Parts &parts) { startTick(altitude, column, parts); });
    }
}

bool RelaxedSearch::run(const Budget &budget)
{
    const auto givesUp = [this] { return m_mayEnd && m_until == Until::LevelMayEnd; };
    for (int done = 0; !m_queue.empty(); ++done) {
        if (givesUp() || m_nodes.size() > mostNodes || (done % 256 == 0 && budget.isSpent()))
            return false;
        Node &node = m_nodes[size_t(m_queue.top().second)];
        m_queue.pop();
        node.isQueued = false;
        const auto [free, carried] = std::exchange(node.arrivals, {});
        for (const Interval xs : carried.intervals())
            moveSideways(node.slice, xs, m_relaxed.carriedStride());
        for (const Interval xs : free.intervals())
            moveSideways(node.slice, xs, m_relaxed.stride());
    }
    return !givesUp();
}

std::vector<Slice> RelaxedSearch::takeSlices()
{
    std::vector<Slice> slices;
    for (; !m_nodes.empty(); m_nodes.pop_back()) {
        if (!m_nodes.back().slice.xs.isEmpty())
            slices.push_back(std::move(m_nodes.back().slice));
    }
    std::ranges::sort(slices, {}, [](const Slice &slice) { return slice.altitude.y; });
    return slices;
}

void RelaxedSearch::arrive(const Altitude &altitude, Interval xs, bool isCarried)
{
    m_mayEnd |= altitude.y < abyss;
    if (altitude.y + altitude.slack < abyss)
        return;
    const int index = indexOf(altitude);
    Node &node = m_nodes[size_t(index)];
    node.arrivals[size_t(isCarried)].insert(xs);
    if (!std::exchange(node.isQueued, true))
        m_queue.emplace(urgencyOf(altitude.motion), index);
}

void RelaxedSearch::arriveAnywhere(Interval ys, Motion motion, Interval xs, bool isCarried)
{
    for (Length y = floorDivide(ys.first, Altitude::band) * Altitude::band; y <= ys.last && !ys.isEmpty();
         y += Altitude::band)
        arrive({y, Altitude::band - 1, motion}, xs, isCarried);
}

void RelaxedSearch::moveSideways(Slice &slice, Interval xs, Length stride)
{
    const auto furthest = [&](Length x, Length distance) {
        const Box body = surelyCovered(slice.altitude, x);
        return x
            + advance(body, Axis::Horizontal, distance, fixedObstacles(m_relaxed.partsIn(body.swept({distance, 0}))));
    };
    // Beyond the bounds there is nothing, so being further out is no better than being at them.
    const Interval wanted =
        Interval{xs.first - stride, xs.last + stride} & Interval{m_relaxed.bounds().left, m_relaxed.bounds().right};
    const IntervalSet::Intervals missing = slice.xs.missingFrom(wanted);
    if (missing.isEmpty())
        return;

    const Interval reached{missing.first().first < xs.first ? furthest(xs.first, -stride) : xs.first,
                           missing.last().last > xs.last ? furthest(xs.last, stride) : xs.last};
    const Box covered = possiblyCovered(slice.altitude, reached);
    for (const Interval fresh : missing)
        forEachColumn(fresh & reached, covered.bottom - 1, covered.top,
                      [&](Interval column, const Parts &parts) { endTick(slice, column, parts); });
}

void RelaxedSearch::endTick(Slice &slice, Interval xs, const Parts &parts)
{
    const Box body = surelyCovered(slice.altitude, xs.first);
    m_mayEnd |= std::ranges::any_of(parts, [&](const RelaxedWorld::Part *part) {
        return (part->isDeadly || part->endsLevel) && part->range.overlaps(possiblyCovered(slice.altitude, xs));
    });
    bool endsLevel = false;
    for (const RelaxedWorld::Part *part : parts) {
        if (part->isOptional || !part->range.overlaps(body))
            continue;
        if (part->isDeadly || part->obstacle.solidity == Solidity::Always)
            return;
        endsLevel |= part->endsLevel;
    }
    slice.xs.insert(xs);
    for (const RelaxedWorld::Part *part : parts) {
        if (!part->destination)
            continue;
        const Point feet = m_world.standingPoint(*part->destination);
        place({feet.y}, {feet.x, feet.x});
    }
    if (!endsLevel)
        startTick(slice.altitude, xs, parts);
}

void RelaxedSearch::startTick(const Altitude &altitude, Interval xs, const Parts &parts)
{
    constexpr std::array<Steering, 2> offLadder{{{}, {0, 0, true, true}}};
    constexpr std::array<Steering, 3> onLadder{{{0, -1}, {0, 0}, {0, 1}}};
    const Physics &physics = m_world.physics();
    const bool isCarried = std::ranges::any_of(parts, [&](const RelaxedWorld::Part *part) {
        return part->obstacle.velocity.x != 0 && part->range.top <= altitude.y + altitude.slack;
    });

    QVarLengthArray<Motion, 8> tried;
    for (const Support &support : supportsAt(altitude, xs.first, parts)) {
        for (const Steering steering : support.isOnLadder ? std::span<const Steering>(onLadder) : offLadder) {
            const auto [motion, jumps] = accelerate(physics, altitude.motion, support, steering);
            const bool jumpsInAir = jumps && !support.isOnGround && altitude.motion.coyoteTicks == 0;
            if (tried.contains(motion))
                continue;
            tried.append(motion);
            if (jumpsInAir && physics.jumps == Physics::unlimitedJumps && altitude.y > m_relaxed.bounds().top) {
                enterSky();
                continue;
            }
            const Leap leap{{altitude.y, altitude.slack, motion}, isCarried, jumpsInAir || support.isOnLadder};
            const Box swept = possiblyCovered(altitude, xs).swept({0, motion.rise});
            forEachColumn(xs, swept.bottom - m_relaxed.liftSpeed() - 1, swept.top + m_relaxed.liftSpeed() + 1,
                          [&](Interval column, const Parts &met) { moveVertically(leap, column, met); });
        }
    }
}

/// With slack, the player is not taken to stand on anything still: the next move down stops there exactly.
QVarLengthArray<Support, 4> RelaxedSearch::supportsAt(const Altitude &altitude, Length x, const Parts &parts) const
{
    const Box body = m_world.bodyAt({x, altitude.y});
    Obstacles obstacles = fixedObstacles(parts);
    QVarLengthArray<Support, 4> supports;
    if (altitude.slack == 0) {
        supports.append(supportOf(body, altitude.motion, obstacles));
    } else {
        for (const Box &covered : {surelyCovered(altitude, x), possiblyCovered(altitude, {x, x})})
            supports.append({.isOnLadder = supportOf(covered, altitude.motion, obstacles).isOnLadder});
        obstacles.clear();
    }

    const qsizetype withoutHelp = supports.size();
    for (const RelaxedWorld::Part *part : parts) {
        Obstacle help = part->obstacle;
        const bool isRidden = altitude.slack > 0 && altitude.motion.rise == 0 && altitude.y % Altitude::band == 0
            && altitude.y + altitude.slack >= help.box.top && altitude.y <= part->range.top;
        if (part->lift > 0 && isRidden)
            help.box = help.box + Point{0, altitude.y - help.box.top};
        else if (!part->isOptional || part->lift > 0 || altitude.slack > 0 || help.box.top != altitude.y)
            continue;
        obstacles.append(help);
        for (qsizetype index = 0; index < withoutHelp; ++index) {
            Support helped = supportOf(body, altitude.motion, obstacles);
            helped.isOnLadder = supports[index].isOnLadder;
            supports.append(helped);
        }
        obstacles.removeLast();
    }
    return supports;
}

void RelaxedSearch::moveVertically(const Leap &leap, Interval xs, const Parts &parts)
{
    const auto &[y, slack, motion] = leap.from;
    // The body that is furthest from what lies ahead decides whether any gets past it.
    const Length rearY = motion.rise < 0 ? y + slack : y;
    const Box rear = m_world.bodyAt({xs.first, rearY});
    const Length onward = motion.rise < 0 ? -slack : slack;
    const Length longest = motion.rise == 0 ? 0 : motion.rise + onward;

    Obstacles sure;
    Obstacles possible;
    for (const RelaxedWorld::Part *part : parts) {
        const bool mayBeBelow = part->obstacle.solidity == Solidity::FromAbove && part->range.top > y;
        if (part->lift > 0)
            stopAtLift(leap, xs, *part);
        else
            (part->isOptional || mayBeBelow ? possible : sure).append(part->obstacle);
    }

    const Length limit = advance(rear, Axis::Vertical, longest, sure);
    if (std::abs(limit) >= std::abs(motion.rise) && leap.isFromMidAir)
        arriveAnywhere({y + motion.rise, y + slack + motion.rise}, motion, xs, leap.isCarried);
    else if (std::abs(limit) >= std::abs(motion.rise))
        arrive({y + motion.rise, slack, motion}, xs, leap.isCarried);
    if (limit != longest)
        arrive({rearY + limit, 0, motion.stopped()}, xs, leap.isCarried);
    for (const Obstacle &obstacle : possible) {
        if (const Length moved = advance(rear, Axis::Vertical, longest, {obstacle});
            moved != longest && std::abs(moved) <= std::abs(limit))
            arrive({rearY + moved, 0, motion.stopped()}, xs, leap.isCarried);
    }
}

/// A lift may stop or shove the player at any height that one of its faces passes.
void RelaxedSearch::stopAtLift(const Leap &leap, Interval xs, const RelaxedWorld::Part &lift)
{
    const auto &[y, slack, motion] = leap.from;
    const Length speed = m_relaxed.liftSpeed();
    const Box &lowest = lift.obstacle.box;
    const Interval downwards{y + std::min(motion.rise, 0) - speed, y + slack + speed};
    arriveAnywhere(downwards & Interval{lowest.top, lowest.top + lift.lift}, motion.stopped(), xs, leap.isCarried);

    const Length belowLowest = lowest.bottom - m_world.bodyAt({}).top;
    const Interval upwards{y - speed, y + slack + std::max(motion.rise, 0) + speed};
    if (lift.obstacle.solidity == Solidity::Always && motion.rise > -speed)
        arriveAnywhere(upwards & Interval{belowLowest, belowLowest + lift.lift}, motion.stopped(), xs, leap.isCarried);
}

/// From up there, the player can come down anywhere, at any speed that a jump leads to.
void RelaxedSearch::enterSky()
{
    if (std::exchange(m_reachesSky, true))
        return;
    const Box &bounds = m_relaxed.bounds();
    Motion motion = accelerate(m_world.physics(), {}, {}, {0, 0, true, true}).motion;
    for (Motion last{INT_MAX}; motion != last;
         last = std::exchange(motion, accelerate(m_world.physics(), motion, {}, {}).motion))
        arriveAnywhere({bounds.top + motion.rise, bounds.top + Altitude::band}, motion, {bounds.left, bounds.right},
                       false);
}

} // namespace tw::platformer
