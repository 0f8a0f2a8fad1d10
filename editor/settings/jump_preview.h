#pragma once

#include "core/game/map.h"

#include <QWidget>

namespace tw {

/// Draws a full running jump over a grid of cells, with its height and its length.
class JumpPreview final : public QWidget
{
    Q_OBJECT

public:
    explicit JumpPreview(QWidget *parent = nullptr);

    /// With the physics and the tiles of this map's project.
    void display(const Map &sample);

    QSize sizeHint() const override { return {380, 300}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    TileTable m_tiles;
    QPolygonF m_arc;      ///< in cells from the take-off, with y downwards
    QPolygonF m_shortArc; ///< empty if the game has no short jumps
};

} // namespace tw
