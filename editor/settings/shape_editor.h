#pragma once

#include "core/settings/tile_table.h"

#include <QWidget>

namespace tw {

/// Shows a tile's shape over its picture. A corner, a side or all of it is dragged. A double click adds a corner to a
/// side, or removes one. By keyboard, Space chooses a corner and the arrows move it; with none chosen they move the
/// right and the top, and with Shift the left and the bottom.
class ShapeEditor final : public QWidget
{
    Q_OBJECT

public:
    explicit ShapeEditor(QWidget *parent = nullptr);

    void display(const TileType &type, const TileTable &tiles);

    /// Where a point of the tile's cell, in the game's pixels from its bottom left, is in this widget.
    QPointF toWidget(QPointF pixels) const;

    QSize sizeHint() const override { return {230, 250}; }

signals:
    void edited(const tw::Shape &shape);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The corners that move together: one, the two of a side, or all.
    using Grip = QList<Point>;

    QPolygonF shownOutline() const;
    QString caption() const;
    Grip gripAt(QPointF point) const;
    Point toShape(QPointF point) const;

    /// Shows the hull of these points, if the tile may have it.
    void propose(const QList<Point> &points);
    void move(const Grip &grip, Point by);
    void removeCorner(Point corner);
    void commit();

    TileTable m_tiles;
    TileType m_type;
    Shape m_shape; ///< as it is being dragged
    int m_cellSize = 128;
    Grip m_dragged;
    QPointF m_pressedAt;
    std::optional<Point> m_chosenCorner;
};

} // namespace tw
