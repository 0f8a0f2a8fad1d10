#pragma once

#include "editor/tools/editor_context.h"

#include <QGraphicsView>
#include <QTimer>

namespace tw {

class Ruler;

/// The camera of the canvas: zoom, pan and rulers, on a scene whose unit is the cell.
class MapView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit MapView(EditorContext &context, QWidget *parent = nullptr);

    /// In logical pixels.
    qreal cellSize() const { return transform().m11(); }
    int zoomPercent() const;

    /// Keeps the point of the map under `anchor` where it is.
    void setCellSize(qreal size, QPointF anchor);
    /// About the pointer if it is over the view, and else about the centre.
    void zoomBy(qreal factor);
    void zoomToUsual();
    /// The view stays fitted as it is resized, until the user zooms or pans.
    void fit();
    void lookAt(QPointF cells);
    void panBy(QPoint pixels);

    QRectF visibleCells() const { return viewportTransform().inverted().mapRect(QRectF(viewport()->rect())); }
    QPointF toCells(QPointF viewportPoint) const { return viewportTransform().inverted().map(viewportPoint); }

signals:
    void viewChanged();

protected:
    void markOnRulers(std::optional<Cell> cell);

    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// What the view does when it or the map changes size.
    enum class Framing {
        Legible, ///< as Whole, but a map too long to make out that way shows its beginning
        Whole,
        Free,
    };

    void reframe();
    void applyCellSize(qreal size);
    void layOut();
    void announceView();

    EditorContext &m_context;
    Ruler *m_columns;
    Ruler *m_rows;
    qreal m_wantedSize = 1; ///< before rounding, so that small steps of a wheel or a pinch add up
    Framing m_framing = Framing::Legible;
};

} // namespace tw
