#pragma once

#include <QLineF>

#include <algorithm>

namespace tw {

/// To the nearest point between the segment's ends.
inline qreal distanceToSegment(const QLineF &segment, QPointF point)
{
    const QPointF along = segment.p2() - segment.p1();
    const qreal share = QPointF::dotProduct(point - segment.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(segment.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

} // namespace tw
