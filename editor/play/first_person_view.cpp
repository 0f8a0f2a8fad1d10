#include "editor/play/first_person_view.h"

#include "editor/render/sprites.h"

#include <QPainter>

namespace tw {
namespace {

constexpr int mapCells = 15; ///< across the small map
constexpr int sight = 24;    ///< in cells, for what is not a wall

} // namespace

void FirstPersonView::setMap(const Map &map)
{
    m_raycaster.setInterior(map.game->simulation.interior(map));
    m_tiles.setTiles(map.tiles());
    m_pictures.clear();
}

void FirstPersonView::paint(QPainter &painter, QSize device, qreal scale, const Session &session, const Eye &eye)
{
    // On a denser screen the same picture is only enlarged, which keeps a frame quick.
    constexpr int widest = 1920;
    const CellRect near = CellRect(eye.place.toPoint(), QSize(1, 1)).adjusted(-sight, -sight, sight, sight);
    const QList<Actor> actors = session.scene(near).actors;
    const QSize size = device.width() > widest ? device / 2 : device;
    painter.drawImage(QRect(QPoint(), device), m_raycaster.render(size, eye, billboardsOf(actors)));

    const int side = std::max(std::min(device.width(), device.height()) / 4 / mapCells, 4) * mapCells;
    const int margin = qRound(12 * scale);
    paintMap(painter, {margin, device.height() - side - margin, side, side}, session, eye, actors);
}

QList<Raycaster::Billboard> FirstPersonView::billboardsOf(const QList<Actor> &actors)
{
    constexpr int side = 192;
    QList<Raycaster::Billboard> billboards;
    for (const Actor &actor : actors) {
        QImage &picture = m_pictures[{actor.tile, int(actor.variant)}];
        if (picture.isNull())
            picture = renderTile(actor.tile, m_tiles.tiles(), side, actor.variant);
        billboards.append({actor.centre, picture});
    }
    return billboards;
}

void FirstPersonView::paintMap(QPainter &painter, const QRect &place, const Session &session, const Eye &eye,
                               const QList<Actor> &actors)
{
    const qreal cell = qreal(place.width()) / mapCells;
    const Projection projection{cell, (QRectF(place).center() - eye.place * cell).toPoint()};
    painter.save();
    painter.setClipRect(place);
    painter.fillRect(place, QColor(16, 20, 34, 200));
    m_tiles.paintTiles(painter, session.scenery(), projection, projection.cellsIn(place));
    for (const Actor &actor : actors)
        m_tiles.paintActor(painter, actor, projection);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawRect(place);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(place).center());
    painter.rotate(-eye.degrees);
    painter.scale(cell, cell);
    painter.setPen(QPen(Qt::white, 0.1));
    painter.setBrush(QColor(0xe03131));
    painter.drawPolygon(QList<QPointF>{{0.6, 0}, {-0.4, 0.4}, {-0.2, 0}, {-0.4, -0.4}});
    painter.restore();
}

} // namespace tw
