#include "editor/panels/minimap.h"

#include "editor/render/icons.h"
#include "editor/render/picture_cache.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

Minimap::Minimap(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Minimap"));
    setMinimumHeight(50);
    setCursor(Qt::PointingHandCursor);
}

void Minimap::follow(EditorContext &context, MapView &view)
{
    m_context = &context;
    m_view = &view;
    m_scope = std::make_unique<QObject>();
    connect(&context.document(), &Document::changed, m_scope.get(), [this] { update(); });
    connect(&view, &MapView::viewChanged, m_scope.get(), [this] { update(); });
    connect(&PictureCache::instance(), &PictureCache::loaded, m_scope.get(), [this] { update(); });
    update();
}

Projection Minimap::projection() const
{
    const QSizeF map = m_context->map().grid().size().expandedTo({1, 1});
    const QSizeF room = QSizeF(size()) * devicePixelRatioF();
    const qreal cell = Projection::crisp(
        std::max(std::min((room.width() - 4) / map.width(), (room.height() - 4) / map.height()), 1e-3));
    const QSizeF spare = room - map * cell;
    return {cell, QPointF(spare.width() / 2, spare.height() / 2).toPoint()};
}

void Minimap::paintEvent(QPaintEvent *)
{
    if (!m_context || !m_view || m_context->map().grid().size().isEmpty())
        return;
    const Map &map = m_context->map();
    const Projection small = projection();
    const qreal scale = devicePixelRatioF();
    m_tiles.setMap(map);
    const QRect area = small.toDevice(QRectF(map.grid().bounds())).toAlignedRect();
    const QRgb background = m_tiles.tiles().background(isDark(palette()));

    QPainter painter(this);
    painter.scale(1 / scale, 1 / scale);
    painter.drawImage(area.topLeft(), m_tiles.opaque(map.grid(), small, area, {background}));
    painter.setPen(QPen(palette().highlight(), 2 * scale));
    painter.drawRect(small.toDevice(m_view->visibleCells()) & area);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (m_view && event->buttons().testFlag(Qt::LeftButton))
        m_view->lookAt(projection().toCells(event->position() * devicePixelRatioF()));
}

} // namespace tw
