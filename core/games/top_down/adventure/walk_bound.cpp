#include "core/games/top_down/adventure/walk_bound.h"

namespace tw::top_down {

namespace {

constexpr std::array<Cell, 8> compass{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr int placeSide = usualWalkSpeed;
constexpr int placesPerSide = cellSide / placeSide;

QRect pixelsOfPlace(QPoint place)
{
    return {place, QSize(placeSide, placeSide)};
}

std::array<QPoint, 4> cornersOf(const QRect &rect)
{
    return {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()};
}

} // namespace

WalkBound::WalkBound(const AdventureWorld &world)
    : m_world(&world), m_progress{.openGates = world.openGates(world.initialSwitches())},
      m_places(size_t(world.cellCount())), m_isTouched(m_places.size())
{
    m_hull.fill(INT_MIN);
}

std::optional<WalkBound> WalkBound::of(const AdventureWorld &world, Cell start, const Budget &budget)
{
    WalkBound bound(world);
    bound.arriveAt(start);
    do {
        std::ranges::fill(bound.m_places, 0);
        for (const Cell arrival : std::vector(bound.m_arrivals))
            bound.visit(pixelCentreOf(arrival));
        if (!bound.flood(budget))
            return std::nullopt;
    } while (bound.openMore());
    return bound;
}

bool WalkBound::flood(const Budget &budget)
{
    for (int done = 1; !m_frontier.empty(); ++done) {
        if (done % 4096 == 0 && budget.isSpent())
            return false;
        const QPoint place = m_frontier.back();
        m_frontier.pop_back();
        for (const Cell direction : compass) {
            if (m_world->isOnLattice())
                visit(m_world->walk(place, direction, placeSide, m_progress));
            else if (direction.toPoint().manhattanLength() == 1)
                visit(place + direction.toPoint() * placeSide);
        }
    }
    return true;
}

void WalkBound::arriveAt(Cell cell)
{
    m_arrivals.push_back(cell);
    const Hitbox body = m_world->bodyAt(pixelCentreOf(cell));
    m_world->forEachCellNear(body.bounds(), [&](Cell other) {
        if (body.meets(m_world->hitboxOf(other)))
            m_escapable.insert(other);
    });
}

void WalkBound::visit(QPoint place)
{
    const Cell own = cellUnder(place);
    if (!m_world->grid().contains(own))
        return;
    const quint64 bit =
        quint64(1) << (place.y() % cellSide / placeSide * placesPerSide + place.x() % cellSide / placeSide);
    quint64 &places = m_places[size_t(m_world->indexOf(own))];
    if ((places & bit) != 0 || isRuledOut(place))
        return;
    if (std::exchange(places, places | bit) == 0)
        includeThrowsFrom(own);
    m_frontier.push_back(place);
    include(place);
    if (m_world->isOnLattice())
        return touchFrom(place);

    const QRect centres = pixelsOfPlace(place);
    std::ranges::for_each(cornersOf(centres), [this](QPoint corner) { include(corner); });
    bool isNearAny = false;
    const QRect reach = m_world->bodyAt(place).bounds() | boxAround(place, QSize(2, 2) * swordReach);
    m_world->forEachCellNear(reach.adjusted(0, 0, placeSide, placeSide), [&](Cell cell) {
        const Traits &traits = m_world->traitsAt(cell);
        isNearAny |= (traits.isSmall || traits.takesHits || m_world->at(cell).is(behaviours::exit())) && !touches(cell);
    });
    for (int pixel = 0; isNearAny && pixel < placeSide * placeSide; ++pixel) {
        if (const QPoint centre = place + QPoint(pixel % placeSide, pixel / placeSide); !isBlocked({centre, centre}))
            touchFrom(centre);
    }
}

/// Each wall and each danger rules out a convex set of centres, so the corners of a rectangle speak for all of it.
bool WalkBound::isRuledOut(QPoint place) const
{
    if (m_world->isOnLattice())
        return m_world->dangerAt(place).has_value();
    // Danger counts only where a tick ends, so the player can hop over its edge.
    const int hop = m_world->rules().run / px(1) + 1;
    const auto corners = cornersOf(pixelsOfPlace(place).adjusted(-hop, -hop, hop, hop));
    bool isFatal = false;
    m_world->forEachCellNear(m_world->bodyAt(place).bounds(), [&](Cell cell) {
        isFatal |= std::ranges::all_of(corners, [&](QPoint centre) { return m_world->isFatal(cell, centre); });
    });
    return isFatal || isBlocked(pixelsOfPlace(place));
}

bool WalkBound::isBlocked(const QRect &centres) const
{
    bool isInWall = false;
    m_world->forEachCellNear(m_world->bodyAt(centres.topLeft()).bounds(), [&](Cell cell) {
        const auto meets = [&](QPoint centre) { return m_world->bodyAt(centre).meets(m_world->hitboxOf(cell)); };
        isInWall |= m_world->isSolid(cell, m_progress) && !m_escapable.contains(cell)
            && std::ranges::all_of(cornersOf(centres), meets);
    });
    return isInWall;
}

void WalkBound::touchFrom(QPoint centre)
{
    const auto touch = [&](const Hitbox &toucher, bool isSword) {
        m_world->forEachCellNear(toucher.bounds(), [&](Cell cell) {
            const Traits &traits = m_world->traitsAt(cell);
            const bool counts = isSword ? traits.isTakenBySword || traits.takesHits : traits.isActor || traits.isSmall;
            if (counts && toucher.meets(m_world->hitboxOf(cell)))
                m_isTouched[size_t(m_world->indexOf(cell))] = true;
        });
    };
    touch(m_world->bodyAt(centre), false);
    for (const Cell step : neighbourSteps)
        touch(Hitbox::sword(centre, step), true);
}

/// A boomerang's centre stays in the row or the column that it is thrown along, and short of anything solid.
void WalkBound::includeThrowsFrom(Cell cell)
{
    for (const Cell step : neighbourSteps) {
        Cell end = cell;
        for (int cells = 0; cells < boomerangRange / cellSide && !m_world->isSolid(end + step, m_progress); ++cells)
            end = end + step;
        if (end != cell)
            std::ranges::for_each(cornersOf(pixelsOf(end)), [this](QPoint corner) { include(corner); });
    }
}

void WalkBound::include(QPoint point)
{
    for (size_t side = 0; side < compass.size(); ++side)
        m_hull[side] = std::max(m_hull[side], QPoint::dotProduct(point, compass[side].toPoint()));
}

/// A boomerang comes back through everything, but always straight at the player. So it stays in the convex hull of
/// the player's places and of its outward legs, give or take the hop that takes it into a wall.
bool WalkBound::mayHit(Cell source) const
{
    const QRect target = m_world->hitboxOf(source).outline->pixels();
    const int reach = std::max({-target.left(), -target.top(), target.right() + 1, target.bottom() + 1})
        + boomerangSize.width() / 2 + boomerangSpeed;
    for (size_t side = 0; side < compass.size(); ++side) {
        const QPoint normal = compass[side].toPoint();
        if (QPoint::dotProduct(pixelCentreOf(source), normal) - reach * normal.manhattanLength() > m_hull[side])
            return touches(source);
    }
    return true;
}

bool WalkBound::mayOpen(const Formula &formula) const
{
    constexpr qsizetype mostTried = 12;
    QList<int> free;
    formula.forEachSwitch([&](const Formula &term, bool) {
        const int bit = term.switchNumber;
        if (bit >= 0 && free.size() <= mostTried && !free.contains(bit) && mayHit(m_world->switches()[size_t(bit)]))
            free.append(bit);
    });
    for (int setting = 0; setting < 1 << free.size() && free.size() <= mostTried; ++setting) {
        const auto isOn = [&](int bit) {
            const qsizetype index = free.indexOf(bit);
            return index >= 0 ? (setting >> index & 1) != 0 : bit >= 0 && m_world->initialSwitches().testBit(bit);
        };
        if (formula.holds(isOn))
            return true;
    }
    return free.size() > mostTried;
}

bool WalkBound::openMore()
{
    const auto waysBefore = std::pair(m_progress.keys.size(), m_arrivals.size());
    for (const Cell key : m_world->find(behaviours::key())) {
        if (touches(key))
            m_progress.keys.insert(m_world->groupAt(key));
    }
    for (const auto &[portal, partner] : m_world->portals().asKeyValueRange()) {
        if (touches(portal) && std::ranges::count(m_arrivals, partner) == 0)
            arriveAt(partner);
    }
    const QBitArray before = m_progress.openGates;
    for (int gate = 0; gate < m_progress.openGates.size(); ++gate) {
        if (const Formula *formula = m_world->formulaOf(gate); formula && !before.testBit(gate))
            m_progress.openGates.setBit(gate, mayOpen(*formula));
    }
    return m_progress.openGates != before || std::pair(m_progress.keys.size(), m_arrivals.size()) != waysBefore;
}

Grid WalkBound::cells() const
{
    Grid reach(m_world->grid().size());
    for (int index = 0; index < m_world->cellCount(); ++index) {
        if (m_places[size_t(index)] != 0 && m_world->traitsAt(m_world->cellAt(index)).danger != Danger::NearMiddle)
            reach.set(m_world->cellAt(index), U'*');
    }
    return reach;
}

} // namespace tw::top_down
