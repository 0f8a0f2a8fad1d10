#pragma once

#include "core/geometry/geometry.h"

#include <QList>

#include <memory>
#include <optional>
#include <span>

namespace tw {

/// A convex polygon of Box2D's. This is the only class that knows Box2D, and which version it is. One of Box2D's
/// units is one Length, so that its tolerances are far below ours. It uses none of Box2D's global state.
class Box2dPolygon
{
public:
    static constexpr int mostCorners = 8;

    struct Hit
    {
        qreal distance = 0;
        Point edgeStart; ///< the edge that was met, anticlockwise
        Point edgeEnd;
    };

    /// The hull of 3 to `mostCorners` points that are not all in line.
    explicit Box2dPolygon(std::span<const Point> points);
    ~Box2dPolygon();
    Q_DISABLE_COPY_MOVE(Box2dPolygon)

    /// Anticlockwise.
    QList<Point> corners() const;

    /// Casts a ray straight down from a point outside the polygon, in Lengths.
    std::optional<Hit> castDown(QPointF from, Length distance) const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace tw
