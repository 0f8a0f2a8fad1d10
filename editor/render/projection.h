#pragma once

#include "core/level/cell.h"

#include <QRectF>
#include <QtMath>

namespace tw {

/// Where cells fall on a paint device, in its physical pixels.
struct Projection
{
    /// Below this size a cell is a dot of colour rather than a sprite.
    static constexpr int smallestSprite = 6;

    qreal cellSize = 1; ///< a whole number from smallestSprite up, so that sprites stay crisp
    QPoint origin;      ///< of the top left corner of cell (0, 0)

    bool showsSprites() const { return cellSize >= smallestSprite; }
    QPointF toDevice(QPointF cells) const { return origin + cells * cellSize; }
    QRectF toDevice(const QRectF &cells) const { return {toDevice(cells.topLeft()), cells.size() * cellSize}; }
    QPointF toCells(QPointF device) const { return (device - origin) / cellSize; }
    Cell cellAt(QPointF device) const { return {qFloor(toCells(device).x()), qFloor(toCells(device).y())}; }
    CellRect cellsIn(QRect device) const { return rectBetween(cellAt(device.topLeft()), cellAt(device.bottomRight())); }

    /// The largest size up to `wanted` that keeps sprites crisp.
    static qreal crisp(qreal wanted) { return wanted >= smallestSprite ? qFloor(wanted) : wanted; }
};

} // namespace tw
