#include "core/geometry/box2d_polygon.h"

#include <QVarLengthArray>

#include <box2d/box2d.h>

namespace tw {

#ifdef TILEWRIGHT_BOX2D_3

struct Box2dPolygon::Private
{
    using Output = b2CastOutput;

    explicit Private(std::span<const b2Vec2> points)
    {
        const b2Hull hull = b2ComputeHull(points.data(), int(points.size()));
        polygon = b2MakePolygon(&hull, 0);
    }

    std::span<const b2Vec2> vertices() const { return {polygon.vertices, size_t(polygon.count)}; }
    std::span<const b2Vec2> normals() const { return {polygon.normals, size_t(polygon.count)}; }

    std::optional<Output> castRay(b2Vec2 from, b2Vec2 to) const
    {
        const b2RayCastInput input{.origin = from, .translation = to - from, .maxFraction = 1};
#if TILEWRIGHT_BOX2D_3 >= 2
        const Output output = b2RayCastPolygon(&polygon, &input);
#else
        const Output output = b2RayCastPolygon(&input, &polygon);
#endif
        return output.hit ? std::optional(output) : std::nullopt;
    }

    b2Polygon polygon;
};

#else

struct Box2dPolygon::Private
{
    using Output = b2RayCastOutput;

    explicit Private(std::span<const b2Vec2> points) { polygon.Set(points.data(), int(points.size())); }

    std::span<const b2Vec2> vertices() const { return {polygon.m_vertices, size_t(polygon.m_count)}; }
    std::span<const b2Vec2> normals() const { return {polygon.m_normals, size_t(polygon.m_count)}; }

    std::optional<Output> castRay(b2Vec2 from, b2Vec2 to) const
    {
        Output output{};
        const bool hits = polygon.RayCast(&output, {from, to, 1}, b2Transform({0, 0}, b2Rot(0)), 0);
        return hits ? std::optional(output) : std::nullopt;
    }

    b2PolygonShape polygon;
};

#endif

namespace {

b2Vec2 toBox2d(QPointF point)
{
    return {float(point.x()), float(point.y())};
}

Point fromBox2d(b2Vec2 vertex)
{
    return {qRound(vertex.x), qRound(vertex.y)};
}

} // namespace

Box2dPolygon::Box2dPolygon(std::span<const Point> points)
{
    QVarLengthArray<b2Vec2, mostCorners> vertices;
    for (const Point point : points)
        vertices.append(toBox2d(QPoint(point.x, point.y)));
    m_private = std::make_unique<Private>(vertices);
}

Box2dPolygon::~Box2dPolygon() = default;

QList<Point> Box2dPolygon::corners() const
{
    QList<Point> corners;
    std::ranges::transform(m_private->vertices(), std::back_inserter(corners), fromBox2d);
    return corners;
}

std::optional<Box2dPolygon::Hit> Box2dPolygon::castDown(QPointF from, Length distance) const
{
    const std::optional<Private::Output> output =
        m_private->castRay(toBox2d(from), toBox2d(from - QPointF(0, distance)));
    if (!output)
        return std::nullopt;

    // Box2D names the edge by its normal.
    const std::span<const b2Vec2> normals = m_private->normals();
    const auto normal =
        std::ranges::min_element(normals, {}, [&](b2Vec2 each) { return b2DistanceSquared(each, output->normal); });
    const auto edge = size_t(normal - normals.begin());
    const std::span<const b2Vec2> vertices = m_private->vertices();
    return Hit{qreal(output->fraction) * distance, fromBox2d(vertices[edge]),
               fromBox2d(vertices[(edge + 1) % vertices.size()])};
}

} // namespace tw
