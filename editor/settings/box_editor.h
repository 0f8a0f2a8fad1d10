#pragma once

#include "core/settings/tile_table.h"

#include <QWidget>

namespace tw {

/// Shows a tile's box over its picture. Its sides are dragged, or moved by the arrow keys: alone for the right and
/// the top, and with Shift for the left and the bottom.
class BoxEditor final : public QWidget
{
    Q_OBJECT

public:
    explicit BoxEditor(QWidget *parent = nullptr);

    void display(const TileType &type, const TileTable &tiles);

    /// Where a point of the tile's cell, in the game's pixels from its bottom left, is in this widget.
    QPointF toWidget(QPointF pixels) const;

    QSize sizeHint() const override { return {230, 250}; }

signals:
    void edited(tw::TileBox box);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF shownBox() const;
    Qt::Edges edgesAt(QPointF point) const;
    TileBox moved(Qt::Edges edges, QPoint by) const;

    TileTable m_tiles;
    TileType m_type;
    TileBox m_box; ///< as it is being dragged
    int m_cellSize = 128;
    Qt::Edges m_dragged;
    QPointF m_pressedAt;
};

} // namespace tw
