#pragma once

#include "core/geometry/geometry.h"

#include <QList>

#include <optional>

namespace tw {

/// A convex polygon of 3 to 8 corners. Equal polygons are equal values, however they were written.
class Shape
{
public:
    static constexpr int mostCorners = 8;

    Shape() = default;
    explicit Shape(const Box &box);

    /// Nothing unless they go once round a convex polygon, in either direction. One that lies on a side is dropped.
    static std::optional<Shape> fromCorners(const QList<Point> &corners);

    /// The hull of up to `mostCorners` points. Nothing if they are all in line.
    static std::optional<Shape> around(const QList<Point> &points);

    /// Anticlockwise, from the lowest of the leftmost.
    const QList<Point> &corners() const { return m_corners; }
    const Box &bounds() const { return m_bounds; }
    bool isBox() const;

    /// The side that faces this way, as a box with no thickness. It has no length either where a corner leads.
    Box flatSide(Heading heading) const;

    /// Its image in a flip of `frame` along this axis.
    Shape mirrored(Axis axis, const Box &frame) const;

    friend bool operator==(const Shape &a, const Shape &b) { return a.m_corners == b.m_corners; }

private:
    QList<Point> m_corners;
    Box m_bounds;
};

size_t qHash(const Shape &shape, size_t seed = 0);

} // namespace tw
