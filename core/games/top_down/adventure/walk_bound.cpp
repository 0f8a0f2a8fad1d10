#include "core/games/top_down/adventure/walk_bound.h"

namespace tw::top_down {

namespace {

constexpr std::array<Cell, 8> compass{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr int placesPerSide = cellSide / walkSpeed;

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
    do {
        std::ranges::fill(bound.m_places, 0);
        bound.visit(pixelCentreOf(start));
        if (!bound.flood(budget))
            return std::nullopt;
    } while (bound.openMoreGates());
    return bound;
}

bool WalkBound::flood(const Budget &budget)
{
    for (int done = 1; !m_frontier.empty(); ++done) {
        if (done % 4096 == 0 && budget.isSpent())
            return false;
        const QPoint centre = m_frontier.back();
        m_frontier.pop_back();
        for (const Cell direction : compass)
            visit(m_world->walk(centre, direction, m_progress));
    }
    return true;
}

void WalkBound::visit(QPoint centre)
{
    const Cell own = cellUnder(centre);
    const quint64 place =
        quint64(1) << (centre.y() % cellSide / walkSpeed * placesPerSide + centre.x() % cellSide / walkSpeed);
    quint64 &places = m_places[size_t(m_world->indexOf(own))];
    if ((places & place) != 0 || m_world->dangerAt(centre))
        return;
    const bool isNewCell = std::exchange(places, places | place) == 0;
    m_frontier.push_back(centre);
    include(centre);

    const auto touch = [&](const Hitbox &toucher) {
        forEachCellUnder(toucher.bounds(), [&](Cell cell) {
            if (m_world->grid().contains(cell) && !touches(cell) && toucher.meets(m_world->hitboxOf(cell)))
                m_isTouched[size_t(m_world->indexOf(cell))] = true;
        });
    };
    touch(bodyAt(centre));
    for (const Cell step : neighbourSteps) {
        touch(Hitbox::sword(centre, step));

        // A boomerang's centre stays in the row or the column that it is thrown along, and short of anything solid.
        Cell end = own;
        for (int cells = 0; isNewCell && cells < boomerangRange / cellSide && !m_world->isSolid(end + step, m_progress);
             ++cells)
            end = end + step;
        if (end != own) {
            const QRect last = tileAt(pixelCentreOf(end)).bounds();
            for (const QPoint corner : {last.topLeft(), last.topRight(), last.bottomLeft(), last.bottomRight()})
                include(corner);
        }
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
    constexpr int reach = (cellSide + Hitbox::sizeOf(Hitbox::Kind::Boomerang).width()) / 2 + boomerangSpeed;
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

bool WalkBound::openMoreGates()
{
    const QBitArray before = m_progress.openGates;
    for (int gate = 0; gate < m_progress.openGates.size(); ++gate) {
        if (const Formula *formula = m_world->formulaOf(gate); formula && !before.testBit(gate))
            m_progress.openGates.setBit(gate, mayOpen(*formula));
    }
    return m_progress.openGates != before;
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
