#include "editor/panels/inside_view.h"

#include "core/game/checks/common_checks.h"
#include "editor/render/picture_cache.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

InsideView::InsideView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("View from inside"));
    setToolTip(tr("The view from the cell that you point at. Click its left or its right to turn."));
    setFixedHeight(sizeHint().height());
    setCursor(Qt::PointingHandCursor);
    hide();
}

void InsideView::follow(EditorContext &context, Canvas &canvas)
{
    m_context = &context;
    m_scope = std::make_unique<QObject>();
    connect(&context.document(), &Document::changed, m_scope.get(), [this] { readMap(); });
    connect(&canvas, &Canvas::pointedCellChanged, m_scope.get(), [this, &canvas] { standAt(canvas.pointedCell()); });
    connect(&PictureCache::instance(), &PictureCache::loaded, m_scope.get(), [this] { update(); });
    m_turn = 0;
    readMap();
    if (!isHidden())
        standAt(findStarts(context.map().grid(), context.map().tiles()).value(0, {1, 1}));
}

void InsideView::readMap()
{
    const Map &map = m_context->map();
    const bool hasView = map.game->simulation.interior && !map.level.refusal;
    setVisible(hasView);
    if (!hasView)
        return;
    m_interior = map.game->simulation.interior(map);
    m_raycaster.setInterior(m_interior);
    turn(0);
}

/// While a wall is pointed at or painted, it stays where it was, and so sees that wall.
void InsideView::standAt(std::optional<Cell> cell)
{
    if (isHidden() || !cell || !m_interior.grid.contains(*cell)
        || m_interior.wallTiles.contains(m_interior.grid.at(*cell)))
        return;
    m_eye.place = centreOf(*cell);
    update();
}

void InsideView::turn(qreal degrees)
{
    m_turn += degrees;
    m_eye.degrees = std::fmod(std::fmod(m_interior.startDegrees + m_turn, 360) + 360, 360);
    update();
}

void InsideView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawImage(rect(), m_raycaster.render(size() * devicePixelRatioF(), m_eye));
    const QStringList ways{tr("East"), tr("North"), tr("West"), tr("South")};
    const QString caption = QString("‹  %1  ›").arg(ways[qRound(m_eye.degrees / 90) % ways.size()]);
    const QRect box =
        fontMetrics().boundingRect(rect().adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom, caption);
    painter.fillRect(box.adjusted(-6, -1, 6, 1), QColor(16, 20, 34, 190));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, caption);
}

void InsideView::mousePressEvent(QMouseEvent *event)
{
    turn(event->position().x() < width() / 2.0 ? 90 : -90);
}

} // namespace tw
