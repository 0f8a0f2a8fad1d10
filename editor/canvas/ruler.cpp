#include "editor/canvas/ruler.h"

#include <QGraphicsView>
#include <QPainter>

namespace tw {
namespace {

/// The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
int roundInterval(qreal least)
{
    for (int decade = 1;; decade *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (decade * factor >= least)
                return decade * factor;
        }
    }
}

} // namespace

Ruler::Ruler(Qt::Orientation orientation, const EditorContext &context, QGraphicsView &view)
    : QWidget(&view), m_orientation(orientation), m_context(context), m_view(view)
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    setAutoFillBackground(true);
}

int Ruler::thickness() const
{
    const int digits = std::max(sizeOf(QString::number(m_context.map().grid().height())), 2);
    return m_orientation == Qt::Horizontal ? fontMetrics().height() + 4
                                           : fontMetrics().horizontalAdvance('0') * digits + 10;
}

void Ruler::setMarked(std::optional<Cell> cell)
{
    std::optional<int> index;
    if (cell)
        index = m_orientation == Qt::Horizontal ? cell->column : cell->row;
    if (std::exchange(m_marked, index) != index)
        update();
}

void Ruler::paintEvent(QPaintEvent *)
{
    const Map &map = m_context.map();
    const bool isAcross = m_orientation == Qt::Horizontal;
    const QTransform view = m_view.viewportTransform();
    const qreal cellSize = view.m11();
    const qreal origin = isAcross ? view.dx() : view.dy();
    const int count = isAcross ? map.grid().width() : map.grid().height();
    const int labelSize =
        isAcross ? fontMetrics().horizontalAdvance(QString::number(count)) + 8 : fontMetrics().height() + 2;
    const int interval = roundInterval(labelSize / cellSize);
    const auto strip = [&](int index, qreal length) {
        const qreal start = origin + (index + 0.5) * cellSize - length / 2;
        return isAcross ? QRectF(start, 0, length, height()) : QRectF(0, start, width(), length);
    };

    QPainter painter(this);
    if (m_marked) {
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlpha(110);
        painter.fillRect(strip(*m_marked, std::max(cellSize, 2.0)), tint);
    }
    const int last = std::min(int(((isAcross ? width() : height()) - origin) / cellSize), count - 1);
    for (int index = std::max(int(-origin / cellSize), 0); index <= last; ++index) {
        const QPoint coordinates = coordinatesOf(map, {index, index});
        if (const int number = isAcross ? coordinates.x() : coordinates.y(); number % interval == 0)
            painter.drawText(strip(index, labelSize), Qt::AlignCenter, QString::number(number));
    }
}

} // namespace tw
