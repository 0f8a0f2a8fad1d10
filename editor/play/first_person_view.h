#pragma once

#include "core/game/play/run.h"
#include "editor/render/raycaster.h"
#include "editor/render/tile_painter.h"

namespace tw {

/// Draws a run through the player's eyes, with a small map in the corner.
class FirstPersonView
{
public:
    void setMap(const Map &map);

    /// The painter draws in physical pixels, of which `scale` make a logical one.
    void paint(QPainter &painter, QSize device, qreal scale, const Session &session, const Eye &eye);

private:
    QList<Raycaster::Billboard> billboardsOf(const QList<Actor> &actors);
    void paintMap(QPainter &painter, const QRect &place, const Session &session, const Eye &eye,
                  const QList<Actor> &actors);

    Raycaster m_raycaster;
    TilePainter m_tiles;
    QHash<std::pair<Tile, int>, QImage> m_pictures; ///< by tile and variant
};

} // namespace tw
