#pragma once

#include "core/level/overlay.h"
#include "editor/render/projection.h"

#include <QColor>
#include <QPolygonF>

class QPainter;
class QPainterPath;

namespace tw {

/// Draws lines over a level so that they show on any tile. It works in physical pixels.
class MarkPainter
{
public:
    /// `scale` is the device's pixel ratio. Only what falls in `visible` is drawn.
    MarkPainter(QPainter &painter, const Projection &projection, qreal scale, CellRect visible);

    void paint(const Mark &mark);
    void paint(const QList<Mark> &marks);
    void paintLink(Link link, bool isSelected);
    /// Points are in cells.
    void paintPath(const QList<QPointF> &points, const QColor &colour, Qt::PenStyle style = Qt::SolidLine);
    void paintCross(QPointF centre, const QColor &colour);

    /// The labels of the marks painted so far. They come last, so that nothing crosses them.
    void paintLabels();

    /// An area with a label that stands clear above it at any zoom, like a flag that flies to the left or the right.
    void paintCallout(const QRectF &cells, const QString &text, QRgb colour, Qt::Edge flight);

private:
    struct Label
    {
        QString text;
        QPointF anchor; ///< its top corner away from `flight`
        QColor colour;
        Qt::Edge flight = Qt::RightEdge;
    };

    void paintLabel(const Label &label);
    QList<QPointF> toDevice(QList<QPointF> points) const;
    void stroke(const QPainterPath &path, const QColor &colour, Qt::PenStyle style = Qt::SolidLine, qreal width = 2);

    QPainter &m_painter;
    Projection m_projection;
    qreal m_scale;
    QRectF m_visible;
    QList<Label> m_labels;
};

} // namespace tw
