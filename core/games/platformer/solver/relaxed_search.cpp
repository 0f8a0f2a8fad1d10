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

/// Calls `visit(altitude)` for the bands that hold these heights.
template <class Visitor>
void forEachBand(Interval ys, Motion motion, Visitor visit)
{
    for (Length y = floorDivide(ys.first, Altitude::band) * Altitude::band; y <= ys.last && !ys.isEmpty();
         y += Altitude::band)
        visit(Altitude{y, Altitude::band - 1, motion});
}

/// The same for those of the heights `ys` that are among a part's `faces`. One height alone is taken exactly, and so is
/// a highest one that would start a band of its own: a jump from the top of that band would be too high.
template <class Visitor>
void forEachAltitudeOn(Interval faces, Interval ys, Motion motion, Visitor visit)
{
    ys = ys & faces;
    if (ys.isEmpty())
        return;
    if (ys.last == faces.last && (faces.first == faces.last || faces.last % Altitude::band == 0))
        visit(Altitude{ys.last--, 0, motion});
    forEachBand(ys, motion, visit);
}

/// All that a player could do with the buttons, but for running, and but for what would come to the same.
QVarLengthArray<Steering, 6> steeringsFor(const Physics &physics, Motion motion, const Support &support)
{
    QVarLengthArray<Steering, 6> steerings{Steering()};
    if (support.isOverLadder)
        steerings << Steering{.climb = -1} << Steering{.climb = 1};
    if (support.isOverLadder && physics.ladders == Physics::Ladders::Always)
        return steerings;
    steerings << Steering::jumping();
    if (motion.stance == Motion::Stance::Jumping)
        steerings << Steering{.holdsJump = true};
    return steerings;
}

/// Floors are walked to their ends first, and then flights are followed from their start, so that a slice
/// has gathered its intervals before it is moved. With phases, the order of time does that.
int urgencyOf(Motion motion)
{
    return motion.rise == 0 ? INT_MAX : motion.rise - motion.jumpsUsed * px(1000);
}

} // namespace

int RelaxedSearch::indexOf(const Altitude &altitude, Tick phase)
{
    const auto &[rise, jumpsUsed, coyoteTicks, stance] = altitude.motion;
    const quint64 key = quint64(quint32(altitude.y)) << 32 | quint64(quint16(rise)) << 16
        | quint64(int(stance) << 11 | coyoteTicks << 5 | jumpsUsed << 1 | int(altitude.slack > 0));
    int &number = m_indexes[size_t(phase)][key];
    if (number == 0) {
        m_nodes.push_back({{altitude, {}, phase}});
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

Interval RelaxedSearch::xsMeeting(const Part &part) const
{
    const Box body = m_world.bodyAt({});
    return {part.range.left - body.right + 1, part.range.right - body.left - 1};
}

/// Cuts `xs` into intervals all along which the player meets the same parts between these two heights, and calls
/// `visit(interval, parts)` for each.
template <class Visitor>
void RelaxedSearch::forEachColumn(Interval xs, Length bottom, Length top, Visitor visit)
{
    constexpr Length widestLook = 12 * cellSize;
    const Box body = m_world.bodyAt({});
    while (!xs.isEmpty()) {
        const Length lookEnd = std::min(xs.last, xs.first + widestLook);
        const Parts near = partsIn({xs.first + body.left, bottom, lookEnd + body.right, top});
        while (xs.first <= lookEnd) {
            Parts met;
            Length last = lookEnd;
            for (const Part *part : near) {
                const Interval meeting = xsMeeting(*part);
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

void RelaxedSearch::startAt(const Altitude &altitude, Interval xs, Tick tick)
{
    m_phase = tick % m_relaxed.period();
    place(altitude, xs);
}

void RelaxedSearch::place(const Altitude &altitude, Interval xs)
{
    Slice &slice = m_nodes[size_t(indexOf(altitude, m_phase))].slice;
    const Box covered = possiblyCovered(altitude, xs);
    // Put down inside something, the player may not get out in time.
    m_mayEnd |= std::ranges::any_of(partsIn(covered), [&](const Part *part) {
        return part->isDeadly
            || (part->obstacle.solidity == Solidity::Always && !part->isOptional
                && part->obstacle.box.overlaps(covered));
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
        m_phase = node.slice.phase;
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
    const int index = indexOf(altitude, (m_phase + 1) % m_relaxed.period());
    Node &node = m_nodes[size_t(index)];
    node.arrivals[size_t(isCarried)].insert(xs);
    if (!std::exchange(node.isQueued, true))
        m_queue.emplace(m_relaxed.period() > 1 ? -++m_ticksQueued : urgencyOf(altitude.motion), index);
}

void RelaxedSearch::arriveAnywhere(Interval ys, Motion motion, Interval xs, bool isCarried)
{
    forEachBand(ys, motion, [&](const Altitude &altitude) { arrive(altitude, xs, isCarried); });
}

void RelaxedSearch::moveSideways(Slice &slice, Interval xs, Length stride)
{
    const auto furthest = [&](Length x, Length distance) {
        const Box body = surelyCovered(slice.altitude, x);
        return x + advance(body, Axis::Horizontal, distance, fixedObstacles(partsIn(body.swept({distance, 0}))));
    };
    // Beyond the bounds there is nothing, so being further out is no better than being at them.
    const Interval wanted =
        Interval{xs.first - stride, xs.last + stride} & Interval{m_relaxed.bounds().left, m_relaxed.bounds().right};
    if (m_world.hasSlopes() || m_world.physics().isArcade())
        followSlopes(slice.altitude, wanted);
    const IntervalSet::Intervals missing = slice.xs.missingFrom(wanted);
    if (missing.isEmpty())
        return;

    const Interval reached{missing.first().first < xs.first ? furthest(xs.first, -stride) : xs.first,
                           missing.last().last > xs.last ? furthest(xs.last, stride) : xs.last};
    endTickAt(slice.altitude, reached & wanted);
}

/// Near a gentle edge at its own height, a move sideways may go over whatever is there, and end on any top within
/// reach. Arcade does so at any low step, which it measures from where a fall began. `xs` is where the move could end
/// if nothing were in its way.
void RelaxedSearch::followSlopes(const Altitude &altitude, Interval xs)
{
    const Length reach = m_relaxed.slopeReach();
    const Interval own{altitude.y, altitude.y + altitude.slack};
    const bool takesSteps = m_world.physics().isArcade();
    const Length fallen = takesSteps ? std::clamp(-altitude.motion.rise, 0, 2 * reach) : 0;
    const Interval above{own.first, own.last + reach + fallen};
    const Interval below = altitude.motion.rise == 0 ? Interval{own.first - reach, own.last} : Interval();
    const Box body = m_world.bodyAt({});
    const Parts near = partsIn({xs.first + body.left - reach, (below.isEmpty() ? own.first : below.first) - 1,
                                xs.last + body.right + reach, above.last + body.top});

    IntervalSet climbs;
    IntervalSet descents;
    for (const Part *part : near) {
        const Interval meeting = xsMeeting(*part);
        const Interval around = Interval{meeting.first - reach, meeting.last + reach} & xs;
        if (around.isEmpty())
            continue;
        const bool isStep =
            takesSteps && part->isSolid() && part->tops.last > own.first && !(part->tops & above).isEmpty();
        if (isStep)
            climbs.insert(around);
        if (!part->isGentle)
            continue;
        if (part->tops.first - 1 <= own.last && part->tops.last > own.first)
            climbs.insert(around);
        if (!(part->tops & below).isEmpty())
            descents.insert(around);
    }

    const auto land = [&](Interval window, Interval ys) {
        for (const Part *part : near) {
            if (const Interval column = window & xsMeeting(*part); part->isSolid() && !column.isEmpty())
                forEachAltitudeOn(part->tops, ys, altitude.motion,
                                  [&](const Altitude &top) { endTickAt(top, column); });
        }
    };
    for (const Interval window : climbs.intervals()) {
        endTickAt(altitude, window);
        land(window, above);
    }
    for (const Interval window : descents.intervals())
        land(window, below);
}

void RelaxedSearch::endTickAt(const Altitude &altitude, Interval xs)
{
    Slice &slice = m_nodes[size_t(indexOf(altitude, m_phase))].slice;
    const Box covered = possiblyCovered(altitude, xs);
    for (const Interval fresh : slice.xs.missingFrom(xs))
        forEachColumn(fresh, covered.bottom - 1, covered.top,
                      [&](Interval column, const Parts &parts) { endTick(slice, column, parts); });
}

void RelaxedSearch::endTick(Slice &slice, Interval xs, const Parts &parts)
{
    const Box body = surelyCovered(slice.altitude, xs.first);
    m_mayEnd |= std::ranges::any_of(parts, [&](const Part *part) {
        return (part->isDeadly || part->endsLevel) && part->range.overlaps(possiblyCovered(slice.altitude, xs));
    });
    bool endsLevel = false;
    for (const RelaxedWorld::Part *part : parts) {
        if (part->isOptional || !part->obstacle.box.overlaps(body))
            continue;
        if (part->isDeadly || part->obstacle.solidity == Solidity::Always)
            return;
        endsLevel |= part->endsLevel;
    }
    slice.xs.insert(xs);
    for (const RelaxedWorld::Part *part : parts) {
        if (part->stompedFrom && mayHaveFallenFrom(*part->stompedFrom, slice.altitude, xs))
            forEachBand({slice.altitude.y, slice.altitude.y + slice.altitude.slack},
                        Motion::bouncing(m_world.physics()), [&](const Altitude &altitude) { place(altitude, xs); });
        if (part->destination)
            comeOutAt(m_world.standingPoint(*part->destination));
    }
    if (!endsLevel)
        startTick(slice.altitude, xs, parts);
}

/// A platform may be passing there, and the player can then jump from within it.
void RelaxedSearch::comeOutAt(Point feet)
{
    const Interval xs{feet.x, feet.x};
    place({feet.y}, xs);
    for (const Part *part : partsIn(m_world.bodyAt(feet))) {
        if (!part->isOptional || part->obstacle.solidity != Solidity::Always)
            continue;
        const Support within{.isOnGround = true, .launchSpeed = part->obstacle.launchSpeed};
        for (const Steering steering : {Steering(), Steering::jumping()})
            leap({{feet.y, 0, accelerate(m_world.physics(), {}, within, steering).motion}, true}, xs);
    }
}

/// Whether a tick that ends here can have been a fall from this height or above.
bool RelaxedSearch::mayHaveFallenFrom(Length height, const Altitude &altitude, Interval xs)
{
    const Length highest = altitude.y + altitude.slack;
    if (altitude.motion.rise != 0)
        return altitude.motion.rise < 0 && highest - altitude.motion.rise >= height;

    // It has been stopped, by a floor or a lift that is near, or else it is no fall.
    const Length drift = m_relaxed.slopeReach();
    const Interval ys{altitude.y - drift, highest + drift};
    const Parts near = partsIn(possiblyCovered(altitude, xs).grown(drift + m_relaxed.liftSpeed() + 1));
    return highest + drift + fastestFall + m_relaxed.liftSpeed() >= height
        && std::ranges::any_of(near, [&](const Part *part) {
               return part->isLift || (part->isSolid() && !(part->tops & ys).isEmpty());
           });
}

void RelaxedSearch::startTick(const Altitude &altitude, Interval xs, const Parts &parts)
{
    const Physics &physics = m_world.physics();
    const bool isCarried = std::ranges::any_of(parts, [&](const Part *part) {
        return part->obstacle.velocity.x != 0 && part->tops.first <= altitude.y + altitude.slack;
    });

    QVarLengthArray<Motion, 8> tried;
    for (const Support &support : supportsAt(altitude, xs.first, parts)) {
        for (const Steering steering : steeringsFor(physics, altitude.motion, support)) {
            const auto [motion, jumps, climbs] = accelerate(physics, altitude.motion, support, steering);
            const bool jumpsInAir = jumps && !support.isOnGround && altitude.motion.coyoteTicks == 0;
            if (tried.contains(motion))
                continue;
            tried.append(motion);
            if (jumpsInAir && !support.isOverLadder && physics.jumps == Physics::unlimitedJumps
                && altitude.y > m_relaxed.bounds().top) {
                enterSky();
                continue;
            }
            const bool cutsBand =
                altitude.slack > 0 && altitude.motion.stance == Motion::Stance::Jumping && !steering.holdsJump;
            leap({{altitude.y, altitude.slack, motion}, isCarried, jumpsInAir || climbs || cutsBand}, xs);
        }
    }
}

void RelaxedSearch::leap(const Leap &leap, Interval xs)
{
    const Box swept = possiblyCovered(leap.from, xs).swept({0, leap.from.motion.rise});
    forEachColumn(xs, swept.bottom - m_relaxed.liftSpeed() - 1, swept.top + m_relaxed.liftSpeed() + 1,
                  [&](Interval column, const Parts &met) { moveVertically(leap, column, met); });
}

/// The player is taken to stand on a part only where a move down has just stopped on it. One who lands there by
/// chance is stopped a tick later, in the same place.
QVarLengthArray<Support, 4> RelaxedSearch::supportsAt(const Altitude &altitude, Length x, const Parts &parts) const
{
    const auto &[y, slack, motion] = altitude;
    const Box body = m_world.bodyAt({x, y});
    Obstacles sure;
    bool isOverLadder = false;
    bool mayBeOverLadder = false;
    for (const Part *part : parts) {
        if (part->obstacle.isClimbable) {
            isOverLadder |= part->obstacle.box.overlaps(surelyCovered(altitude, x));
            mayBeOverLadder |= part->range.overlaps(possiblyCovered(altitude, {x, x}));
        } else if (!part->isOptional && part->hasOneTop() && slack == 0) {
            sure.append(part->obstacle);
        }
    }

    QVarLengthArray<Support, 4> supports;
    const auto add = [&] {
        Support support = supportOf(body, motion, sure);
        support.isOverLadder = isOverLadder;
        supports.append(support);
        if (std::exchange(support.isOverLadder, mayBeOverLadder) != mayBeOverLadder)
            supports.append(support);
    };
    add();

    const bool isStoppedInBand = slack > 0 && motion.rise == 0 && y % Altitude::band == 0;
    for (const Part *part : parts) {
        const bool mayRest = slack == 0
            ? y == part->tops.last && (part->isOptional || !part->hasOneTop())
            : isStoppedInBand && !part->hasOneTop() && !(part->tops & Interval{y, y + slack}).isEmpty();
        if (!mayRest || !part->isSolid())
            continue;
        sure.append(part->obstacle);
        sure.last().box = sure.last().box + Point{0, y - part->obstacle.box.top};
        add();
        sure.removeLast();
    }
    return supports;
}

void RelaxedSearch::moveVertically(const Leap &leap, Interval xs, const Parts &parts)
{
    const auto &[y, slack, motion] = leap.from;
    const bool isFalling = motion.rise < 0;

    // The body that is furthest from what lies ahead decides whether any gets past it.
    const Length rearY = isFalling ? y + slack : y;
    const Box front = m_world.bodyAt({xs.first, isFalling ? y : y + slack});
    const Length longest = motion.rise == 0 ? 0 : motion.rise + (isFalling ? -slack : slack);
    Obstacles sure;
    for (const Part *part : parts) {
        const Box &box = part->obstacle.box;
        const bool mayBePast = isFalling ? front.top <= box.bottom : front.bottom >= box.top;
        const bool mayBeBelow = part->obstacle.solidity == Solidity::FromAbove && part->range.top > leap.from.y;
        if (part->isLift)
            stopAtLift(leap, xs, *part);
        else if (!part->isOptional && !mayBePast && !mayBeBelow)
            sure.append(part->obstacle);
    }

    const Length limit = advance(m_world.bodyAt({xs.first, rearY}), Axis::Vertical, longest, sure);
    if (std::abs(limit) >= std::abs(motion.rise) && leap.isFromMidAir)
        arriveAnywhere({y + motion.rise, y + slack + motion.rise}, motion, xs, leap.isCarried);
    else if (std::abs(limit) >= std::abs(motion.rise))
        arrive({y + motion.rise, slack, motion}, xs, leap.isCarried);

    // A move that ends just on a face is not stopped by it.
    const Interval stops = isFalling ? Interval{std::max(rearY + limit, rearY + longest + 1), rearY}
                                     : Interval{rearY, std::min(rearY + limit, rearY + longest - 1)};
    for (const Part *part : parts) {
        if (!part->isLift && (isFalling ? part->isSolid() : part->obstacle.solidity == Solidity::Always))
            forEachAltitudeOn(isFalling ? part->tops : part->bottoms, stops, motion.stopped(),
                              [&](const Altitude &altitude) { arrive(altitude, xs, leap.isCarried); });
    }
}

/// A lift may stop or shove the player at any height that one of its faces passes.
void RelaxedSearch::stopAtLift(const Leap &leap, Interval xs, const Part &lift)
{
    const auto &[y, slack, motion] = leap.from;
    const Length speed = m_relaxed.liftSpeed();
    const Interval downwards{y + std::min(motion.rise, 0) - speed, y + slack + speed};
    arriveAnywhere(downwards & lift.tops, motion.stopped(), xs, leap.isCarried);

    const Interval upwards{y - speed, y + slack + std::max(motion.rise, 0) + speed};
    if (lift.obstacle.solidity == Solidity::Always && motion.rise > -speed)
        arriveAnywhere(upwards & lift.bottoms, motion.stopped(), xs, leap.isCarried);
}

/// From up there, the player can come down anywhere, at any speed that a jump leads to.
void RelaxedSearch::enterSky()
{
    if (std::exchange(m_reachesSky, true))
        return;
    const Box &bounds = m_relaxed.bounds();
    const Physics &physics = m_world.physics();
    QList<Motion> motions{accelerate(physics, {}, {}, Steering::jumping()).motion};
    for (qsizetype index = 0; index < motions.size(); ++index) {
        const Motion motion = motions[index];
        arriveAnywhere({bounds.top + motion.rise, bounds.top + Altitude::band}, motion, {bounds.left, bounds.right},
                       false);
        for (const bool holdsJump : {false, true}) {
            if (const Motion next = accelerate(physics, motion, {}, {.holdsJump = holdsJump}).motion;
                !motions.contains(next))
                motions.append(next);
        }
    }
}

} // namespace tw::platformer
