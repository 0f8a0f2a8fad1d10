#include "core/level/overlay.h"

namespace tw {

QList<QPointF> Link::curve() const
{
    constexpr int segments = 24;
    constexpr qreal risePerCell = 0.1;
    const QPointF along = centreOf(to) - centreOf(from);
    const qreal length = std::hypot(along.x(), along.y());
    const QPointF upwards = QPointF(along.y(), -along.x()) * (along.x() < 0 ? -1 : 1) / std::max(length, 1.0);
    const QPointF peak = upwards * std::min(length * risePerCell, qreal(highestRise));
    QList<QPointF> points;
    for (int index = 0; index <= segments; ++index) {
        const qreal part = qreal(index) / segments;
        points.append(centreOf(from) + along * part + peak * (4 * part * (1 - part)));
    }
    return points;
}

} // namespace tw
