#include "editor/widgets/level_preview.h"

#include "editor/render/pictures.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace tw {

LevelPreview::LevelPreview(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("A level with these settings"));
    setMinimumSize(480, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LevelPreview::setMap(const Map &map)
{
    m_map = map;
    m_picture = {};
    update();
}

void LevelPreview::light(const QList<Tile> &tiles)
{
    m_lit = tiles;
    update();
}

QRectF LevelPreview::place() const
{
    constexpr qreal largestCell = 48;
    const QSizeF cells = m_map.grid().size().expandedTo({1, 1});
    QRectF place({}, cells * std::min({width() / cells.width(), height() / cells.height(), largestCell}));
    place.moveCenter(QRectF(rect()).center());
    return place;
}

/// A pixel for each cell, which is clear where that is lit.
QImage LevelPreview::veil() const
{
    const Grid &grid = m_map.grid();
    QImage veil(grid.size(), QImage::Format_ARGB32);
    veil.fill(QColor(0, 0, 0, 170));
    grid.forEachTile([&](Cell cell, Tile tile) {
        if (m_lit.contains(tile))
            veil.setPixel(cell.toPoint(), qRgba(255, 235, 120, 50));
    });
    return veil;
}

void LevelPreview::paintEvent(QPaintEvent *)
{
    if (m_map.grid().size().isEmpty())
        return;
    if (m_picture.isNull()) {
        const Result<QImage> picture =
            levelPicture(m_map, qCeil(place().width() * devicePixelRatioF() / m_map.grid().width()));
        m_picture = picture ? *picture : QImage();
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place(), m_picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    if (!m_lit.isEmpty())
        painter.drawImage(place(), veil());
}

void LevelPreview::resizeEvent(QResizeEvent *)
{
    m_picture = {};
}

void LevelPreview::mousePressEvent(QMouseEvent *event)
{
    const QPointF cells = (event->position() - place().topLeft()) * m_map.grid().width() / place().width();
    emit tileClicked(m_map.grid().at({qFloor(cells.x()), qFloor(cells.y())}));
}

} // namespace tw
