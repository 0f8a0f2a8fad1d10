#pragma once

#include "app/player/backdrop.h"
#include "core/game/play/run.h"
#include "editor/render/tile_painter.h"

#include <QElapsedTimer>

namespace tw {

/// Drifting stars, turning cubes that show the level's own
/// characters, and those characters in a chase along the bottom.
class CubeBackdrop final : public Backdrop
{
public:
    /// The map can be played.
    CubeBackdrop(const Map &map, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintStars(QPainter &painter, qreal seconds) const;
    void paintCube(QPainter &painter, QPointF centre, qreal side, qreal seconds) const;
    void paintChase(QPainter &painter, qreal seconds);

    TilePainter m_tiles;
    QList<Actor> m_cast; ///< the player first
    QList<QImage> m_faces;
    QElapsedTimer m_clock;
};

} // namespace tw
