#include "core/geometry/shape.h"

#include "core/geometry/box2d_polygon.h"

#include <QHash>

#include <cmath>

namespace tw {
namespace {

static_assert(Shape::mostCorners == Box2dPolygon::mostCorners);

/// Positive if `point` is to the left of the line.
qint64 sideOf(Point point, Point from, Point to)
{
    const Point line = to - from;
    const Point offset = point - from;
    return qint64(line.x) * offset.y - qint64(line.y) * offset.x;
}

/// To within a Length, which is as near as a file can write it.
bool liesBetween(Point point, Point from, Point to)
{
    const Point line = to - from;
    const bool isInLine = qreal(std::abs(sideOf(point, from, to))) <= std::hypot(line.x, line.y);
    return isInLine && qint64(point.x - from.x) * (to.x - point.x) + qint64(point.y - from.y) * (to.y - point.y) >= 0;
}

/// Box2D 2.4 keeps corners that barely stand out and 3.1 drops them, so neither is given any.
QList<Point> withoutStraightCorners(QList<Point> corners)
{
    for (qsizetype index = 0; index < corners.size() && corners.size() > 2; ++index) {
        const qsizetype count = corners.size();
        if (liesBetween(corners[index], corners[(index + count - 1) % count], corners[(index + 1) % count])) {
            corners.remove(index);
            index = -1;
        }
    }
    return corners;
}

bool isConvexAnticlockwise(const QList<Point> &corners)
{
    const qsizetype count = corners.size();
    for (qsizetype edge = 0; edge < count; ++edge) {
        for (qsizetype further = 2; further < count; ++further) {
            if (sideOf(corners[(edge + further) % count], corners[edge], corners[(edge + 1) % count]) <= 0)
                return false;
        }
    }
    return count >= 3;
}

Box boundsOf(const QList<Point> &points)
{
    Box bounds = Box() + points.first();
    for (const Point point : points)
        bounds = bounds.united(Box() + point);
    return bounds;
}

} // namespace

Shape::Shape(const Box &box)
    : m_corners{{box.left, box.bottom}, {box.right, box.bottom}, {box.right, box.top}, {box.left, box.top}},
      m_bounds(box)
{
}

std::optional<Shape> Shape::fromCorners(const QList<Point> &corners)
{
    if (corners.size() > mostCorners)
        return std::nullopt;
    Shape shape;
    shape.m_corners = withoutStraightCorners(corners);
    if (!isConvexAnticlockwise(shape.m_corners))
        std::ranges::reverse(shape.m_corners);
    if (!isConvexAnticlockwise(shape.m_corners))
        return std::nullopt;
    std::rotate(shape.m_corners.begin(), std::ranges::min_element(shape.m_corners), shape.m_corners.end());
    shape.m_bounds = boundsOf(shape.m_corners);
    return shape;
}

std::optional<Shape> Shape::around(const QList<Point> &points)
{
    if (points.isEmpty() || points.size() > mostCorners)
        return std::nullopt;

    // Box2D asserts that a hull has an area.
    const std::ranges::minmax_result<Point> ends = std::ranges::minmax(points);
    if (std::ranges::all_of(points, [&](Point point) { return liesBetween(point, ends.min, ends.max); }))
        return std::nullopt;
    return fromCorners(Box2dPolygon(points).corners());
}

bool Shape::isBox() const
{
    return m_corners.size() == 4 && m_corners[0] == Point{m_bounds.left, m_bounds.bottom}
    && m_corners[1] == Point{m_bounds.right, m_bounds.bottom} && m_corners[2] == Point{m_bounds.right, m_bounds.top}
    && m_corners[3] == Point{m_bounds.left, m_bounds.top};
}

Box Shape::flatSide(Heading heading) const
{
    const Axis axis = axisOf(heading);
    const bool isLow = heading == Heading::Left || heading == Heading::Down;
    const Point front = isLow ? Point{m_bounds.left, m_bounds.bottom} : Point{m_bounds.right, m_bounds.top};
    std::optional<Box> side;
    for (const Point corner : m_corners) {
        if (corner.on(axis) == front.on(axis))
            side = (Box() + corner).united(side.value_or(Box() + corner));
    }
    return side.value_or(Box());
}

Shape Shape::mirrored(Axis axis, const Box &frame) const
{
    QList<Point> images;
    for (const Point corner : m_corners)
        images.append(corner + Point::along(axis, 2 * (frame.centre() - corner).on(axis)));
    return fromCorners(images).value_or(*this);
}

size_t qHash(const Shape &shape, size_t seed)
{
    for (const Point corner : shape.corners())
        seed = qHashMulti(seed, corner.x, corner.y);
    return seed;
}

} // namespace tw
