#include "editor/canvas/map_view.h"

#include "editor/canvas/ruler.h"
#include "editor/render/projection.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace tw {
namespace {

constexpr qreal usualCellSize = 32;
constexpr qreal smallestLegibleCell = 5;
constexpr qreal largestFittedCell = 64;
constexpr qreal largestCell = 192;
constexpr qreal smallestCell = 0.02;
constexpr int fitMargin = 18;

} // namespace

MapView::MapView(EditorContext &context, QWidget *parent)
    : QGraphicsView(parent), m_context(context), m_columns(new Ruler(Qt::Horizontal, context, *this)),
      m_rows(new Ruler(Qt::Vertical, context, *this))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(NoFrame);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::Mid);
    for (const QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        connect(bar, &QScrollBar::actionTriggered, this, [this] { m_framing = Framing::Free; });
    connect(&context.document(), &Document::changed, this, [this](const Map &before) {
        if (m_context.map().grid().size() == before.grid().size())
            return;
        layOut();
        reframe();
    });
}

void MapView::applyCellSize(qreal size)
{
    m_wantedSize = std::clamp(size, smallestCell, largestCell);
    const qreal crisp = Projection::crisp(m_wantedSize * devicePixelRatioF()) / devicePixelRatioF();
    setTransform(QTransform::fromScale(crisp, crisp));
    layOut();
}

void MapView::setCellSize(qreal size, QPointF anchor)
{
    const QPointF held = toCells(anchor);
    applyCellSize(size);
    panBy((viewportTransform().map(held) - anchor).toPoint());
}

void MapView::zoomBy(qreal factor)
{
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    setCellSize(m_wantedSize * factor, viewport()->underMouse() ? pointer : viewport()->rect().center());
}

int MapView::zoomPercent() const
{
    return qCeil(100 * cellSize() / usualCellSize);
}

void MapView::zoomToUsual()
{
    zoomBy(usualCellSize / m_wantedSize);
}

void MapView::fit()
{
    m_framing = Framing::Whole;
    reframe();
}

void MapView::reframe()
{
    if (m_framing == Framing::Free)
        return;
    const QSizeF map = m_context.map().grid().size().expandedTo({1, 1});
    const QSizeF room = viewport()->size().shrunkBy({fitMargin, fitMargin, fitMargin, fitMargin});
    const auto [whole, shortSide] = std::minmax({room.width() / map.width(), room.height() / map.height()});
    const bool showsBeginning =
        m_framing == Framing::Legible && whole < smallestLegibleCell && shortSide >= 2 * smallestLegibleCell;
    applyCellSize(showsBeginning ? std::min(shortSide, usualCellSize) : std::min(whole, largestFittedCell));
    const QSizeF framed = showsBeginning ? map.boundedTo(room / cellSize()) : map;
    centerOn(framed.width() / 2, framed.height() / 2);
}

void MapView::lookAt(QPointF cells)
{
    m_framing = Framing::Free;
    centerOn(cells);
}

void MapView::panBy(QPoint pixels)
{
    m_framing = Framing::Free;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void MapView::markOnRulers(std::optional<Cell> cell)
{
    m_columns->setMarked(cell);
    m_rows->setMarked(cell);
}

void MapView::layOut()
{
    const QMargins margins(m_rows->thickness(), m_columns->thickness(), 0, 0);
    if (margins != viewportMargins())
        setViewportMargins(margins);
    const QRect area = viewport()->geometry();
    m_columns->setGeometry(area.left(), 0, area.width(), margins.top());
    m_rows->setGeometry(0, area.top(), margins.left(), area.height());

    // The map can be pushed nearly out of the view, so that any part of it can be zoomed about.
    const QSizeF slack = QSizeF(area.size()) * 0.9 / cellSize();
    setSceneRect(QRectF(m_context.map().grid().bounds())
                     .adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    announceView();
}

void MapView::announceView()
{
    m_columns->update();
    m_rows->update();
    emit viewChanged();
}

void MapView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    layOut();
    reframe();
}

void MapView::wheelEvent(QWheelEvent *event)
{
    constexpr qreal notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        setCellSize(m_wantedSize * std::pow(1.2, event->angleDelta().y() / notch), event->position());
    } else {
        const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() * 2 / 3 : event->pixelDelta();
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? -pixels.transposed() : -pixels);
    }
    event->accept();
}

bool MapView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        if (const auto *pinch = static_cast<QNativeGestureEvent *>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            setCellSize(m_wantedSize * (1 + pinch->value()), pinch->position());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void MapView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    announceView();
}

} // namespace tw
