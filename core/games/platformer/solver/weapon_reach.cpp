#include "core/games/platformer/solver/weapon_reach.h"

#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {

namespace {

constexpr Length squareSide = px(6);
/// An arrow from anywhere in a square is this near to one from its middle, since its head is rounded to a pixel.
constexpr Length arrowSpread = squareSide / 2 + px(1) / 2 + 1;
constexpr int anyColumn = 100'000'000;

int squareOf(Length coordinate)
{
    return floorDivide(coordinate, squareSide);
}

} // namespace

bool WeaponReach::canHit(Cell cell) const
{
    const Traits &traits = m_world.terrain().at(cell).traits;
    if (traits.isMonster && m_world.mayStomp(cell) && touches(m_world.rangeOf(cell).grown(px(1))))
        return true;
    if (!m_world.hasWeapons())
        return false;
    if (const auto known = m_answers.constFind(cell); known != m_answers.cend())
        return *known;
    if (m_centres.empty())
        gatherCentres();

    // A monster that roams may come to the player, and the bound does not say where in the sky the player may be.
    const Box target = m_world.rangeOf(cell);
    bool isHit = traits.isLive || m_bound.reachesSky() || swordReaches(target);
    for (int aim = 0; aim < 360 && !isHit; ++aim)
        isHit = m_budget.isSpent() || arrowReaches(target, aim);
    return m_answers[cell] = isHit;
}

void WeaponReach::gatherCentres() const
{
    const Box &bounds = m_relaxed.bounds();
    const Length half = m_world.bodyAt({}).centre().y;
    const std::span<const Slice> slices = m_bound.slices();
    m_lowestRow = squareOf(slices.front().altitude.y + half);
    const int rowCount = squareOf(slices.back().altitude.y + Altitude::band + half) - m_lowestRow + 1;
    m_centres.resize(size_t(rowCount));
    for (const auto &[altitude, xs, phase] : slices) {
        const Interval rows = rowsOf(altitude.y + half, altitude.y + altitude.slack + half);
        for (const Interval each : xs.intervals()) {
            // At the bounds, the player may really be any way further out.
            const Interval columns{each.first <= bounds.left ? -anyColumn : squareOf(each.first),
                                   each.last >= bounds.right ? anyColumn : squareOf(each.last)};
            for (int row = rows.first; row <= rows.last; ++row)
                m_centres[size_t(row - m_lowestRow)].insert(columns);
        }
    }
}

Interval WeaponReach::rowsOf(Length bottom, Length top) const
{
    return Interval{squareOf(bottom), squareOf(top)} & Interval{m_lowestRow, m_lowestRow + sizeOf(m_centres) - 1};
}

bool WeaponReach::swordReaches(const Box &target) const
{
    const Box blades = target.grown(px(swordHalfSize + 1)) + Point{0, -m_world.physics().swordHeight};
    const Length arm = m_world.physics().hand + m_world.physics().sword - px(swordHalfSize - 1);
    const Interval rows = rowsOf(blades.bottom - arm, blades.top + arm);
    for (int row = rows.first; row <= rows.last; ++row) {
        const Length up = std::max({blades.bottom - (row + 1) * squareSide, row * squareSide - blades.top, 0});
        const auto across = Length(std::sqrt(std::max(qreal(arm) * arm - qreal(up) * up, 0.0)));
        if (m_centres[size_t(row - m_lowestRow)].intersects(
                {squareOf(blades.left - across), squareOf(blades.right + across)}))
            return true;
    }
    return false;
}

bool WeaponReach::arrowReaches(const Box &target, int aimDegrees) const
{
    constexpr size_t mostHops = 3000;
    const Box heads = target.grown(px(shotHalfSize + 1));
    const Length highest = (m_lowestRow + sizeOf(m_centres)) * squareSide;
    const bool hasGravity = m_world.physics().arrowGravity > 0;
    const Length furthest = m_relaxed.bounds().right + m_relaxed.bounds().top + lostArrowDistance;

    // Each hop gives the places from which the arrow would be on the target just then.
    std::vector<Point> flight;
    Shot shot = launchShot(m_world.physics(), {}, aimDegrees);
    const auto mayHit = [&](QPointF position) {
        const Point flown{qRound(position.x() * px(1)), qRound(position.y() * px(1))};
        const bool isClear = hasClearShot(heads + -flown, flight);
        flight.push_back(flown);
        return isClear || flight.size() > mostHops;
    };
    while (!flyShot(m_world.physics(), shot, mayHit)) {
        const Point flown = flight.back();
        const bool isPast = hasGravity ? shot.velocity.y() < 0 && heads.bottom - flown.y > highest
                                       : std::max(std::abs(flown.x), std::abs(flown.y)) > furthest;
        if (isPast)
            return false;
    }
    return true;
}

bool WeaponReach::hasClearShot(const Box &launches, std::span<const Point> flight) const
{
    const Interval rows = rowsOf(launches.bottom, launches.top);
    const Interval columns{squareOf(launches.left), squareOf(launches.right)};
    for (int row = rows.first; row <= rows.last; ++row) {
        const IntervalSet &centres = m_centres[size_t(row - m_lowestRow)];
        if (!centres.intersects(columns))
            continue;
        for (int column = columns.first; column <= columns.last; ++column) {
            const Point middle{column * squareSide + squareSide / 2, row * squareSide + squareSide / 2};
            // From the target's end, where a sheltered one has its walls.
            const auto isStopped = [&](Point flown) { return m_relaxed.stopsArrows(middle + flown, arrowSpread); };
            if (centres.intersects({column, column}) && std::none_of(flight.rbegin(), flight.rend(), isStopped))
                return true;
        }
    }
    return false;
}

} // namespace tw::platformer
