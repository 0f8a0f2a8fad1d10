#include "core/geometry/contact.h"

#include "core/geometry/box2d_polygon.h"

#include <QCache>
#include <QMutex>

namespace tw {
namespace {

using Facet = Contact::Facet;

/// The corners as seen with the heading downwards, from a corner of the shape's bounding box.
QList<Point> turned(const Shape &shape, Heading heading, Point origin)
{
    QList<Point> corners;
    for (const Point corner : shape.corners()) {
        const Point own = corner - origin;
        const Length ahead = own.on(axisOf(heading));
        const bool isBackwards = heading == Heading::Left || heading == Heading::Down;
        corners.append({own.on(across(axisOf(heading))), isBackwards ? ahead : -ahead});
    }
    return corners;
}

QList<Point> negated(QList<Point> points)
{
    for (Point &point : points)
        point = -point;
    return points;
}

struct Landing
{
    qreal distance = std::numeric_limits<qreal>::infinity();
    Facet facet;
};

/// The corners of one shape, which fall on the other.
class CornerCast
{
public:
    CornerCast(QList<Point> corners, const QList<Point> &target)
        : m_corners(std::move(corners)), m_target(target), m_depth(-std::ranges::min(target, {}, &Point::y).y)
    {
    }

    /// Replaces `nearest` if a corner lands sooner.
    void cast(qreal shift, Landing &nearest) const
    {
        // A ray that starts on the polygon would not hit it.
        constexpr Length clearance = 1;
        for (const Point corner : m_corners) {
            const std::optional<Box2dPolygon::Hit> hit =
                m_target.castDown({corner.x + shift, qreal(corner.y + clearance)}, corner.y + m_depth + 2 * clearance);
            if (!hit || hit->distance >= nearest.distance)
                continue;
            const Point edge = hit->edgeStart - hit->edgeEnd;
            nearest = {hit->distance,
                       {.anchor = {hit->edgeEnd.x - corner.x, corner.y - hit->edgeEnd.y}, .slope = {edge.x, -edge.y}}};
        }
    }

private:
    QList<Point> m_corners;
    Box2dPolygon m_target;
    Length m_depth;
};

Incline inclineOf(Point slope, Heading heading)
{
    if (slope.y == 0)
        return Incline::Square;
    if (axisOf(heading) == Axis::Horizontal)
        return slope.y >= slope.x ? Incline::Gentle : Incline::Steep;
    return heading == Heading::Down && std::abs(slope.y) <= slope.x ? Incline::Gentle : Incline::Steep;
}

/// Between two shifts at which corners pass each other, one corner and one edge meet first. A cast in the middle
/// finds them. The inset is then measured along that edge in whole numbers, so that no version of Box2D, and no
/// processor, can round it another way.
std::vector<Facet> castFacets(const Shape &moverShape, const Shape &obstacleShape, Heading heading)
{
    // The origins are where the boxes touch at a shift of 0.
    const Box &a = moverShape.bounds();
    const Box &b = obstacleShape.bounds();
    const QList<Point> mover =
        turned(moverShape, heading,
               {heading == Heading::Left ? a.left : a.right, heading == Heading::Down ? a.bottom : a.top});
    const QList<Point> obstacle =
        turned(obstacleShape, heading,
               {heading == Heading::Left ? b.right : b.left, heading == Heading::Down ? b.top : b.bottom});

    std::vector<Length> passings;
    for (const Point own : mover) {
        for (const Point other : obstacle)
            passings.push_back(other.x - own.x);
    }
    std::ranges::sort(passings);
    passings.erase(std::unique(passings.begin(), passings.end()), passings.end());

    // Turned half round, the obstacle's corners fall on the mover.
    const CornerCast moverCorners(mover, obstacle);
    const CornerCast obstacleCorners(negated(obstacle), negated(mover));
    const auto isParallel = [](Point one, Point other) { return qint64(one.x) * other.y == qint64(one.y) * other.x; };
    std::vector<Facet> facets;
    for (size_t index = 1; index < passings.size(); ++index) {
        const qreal middle = (passings[index - 1] + passings[index]) / 2.0;
        Landing nearest;
        moverCorners.cast(middle, nearest);
        obstacleCorners.cast(middle, nearest);
        Facet &facet = nearest.facet;
        if (facet.slope.x <= 0 || (!facets.empty() && isParallel(facets.back().slope, facet.slope)))
            continue;
        facet.firstShift = facets.empty() ? 0 : passings[index - 1];
        facet.incline = inclineOf(facet.slope, heading);
        facets.push_back(facet);
    }
    return facets;
}

} // namespace

Contact::Contact(const Shape &mover, const Shape &obstacle)
{
    for (const Heading heading : {Heading::Left, Heading::Right, Heading::Down, Heading::Up}) {
        const std::vector<Facet> &facets = m_facets[size_t(heading)] = castFacets(mover, obstacle, heading);
        m_isFlush &= facets.size() == 1 && facets.front().incline == Incline::Square;
    }
}

std::shared_ptr<const Contact> Contact::between(const Shape &mover, const Shape &obstacle)
{
    using Shared = std::shared_ptr<const Contact>;
    constexpr int mostRemembered = 1024;
    static QBasicMutex mutex;
    static QCache<std::pair<Shape, Shape>, Shared> remembered(mostRemembered);

    const QMutexLocker locker(&mutex);
    if (const Shared *known = remembered.object({mover, obstacle}))
        return *known;
    const Shared contact(new Contact(mover, obstacle));
    remembered.insert({mover, obstacle}, new Shared(contact));
    return contact;
}

const Contact &Contact::ofBoxes()
{
    static const Shape square(Box{0, 0, px(1), px(1)});
    static const Contact contact(square, square);
    return contact;
}

Length Contact::depth(const Box &mover, const Box &obstacle) const
{
    const Length ofBounds =
        std::min(mover.overlapOn(Axis::Horizontal, obstacle), mover.overlapOn(Axis::Vertical, obstacle));
    std::optional<Length> nearest;
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        if (m_isFlush || mover.overlapOn(across(axis), obstacle) <= 0)
            continue;
        const Length own =
            -std::max(gap(mover, obstacle, headingOf(axis, 1)), gap(mover, obstacle, headingOf(axis, -1)));
        if (!nearest || std::abs(own) < std::abs(*nearest))
            nearest = own;
    }
    return std::min(ofBounds, nearest.value_or(ofBounds));
}

} // namespace tw
