#include "editor/settings/sheet_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

SheetView::SheetView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("The picture, and its frames"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(340, 320);
}

void SheetView::display(const QImage &image, QRect frame)
{
    m_image = image;
    m_frame = frame.isNull() ? frame : QRect(frame.topLeft(), frame.size().boundedTo(image.size()));
    chooseFrameAt(m_frame.topLeft());
}

QRect SheetView::place() const
{
    QRect shown({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    shown.moveCenter(rect().center());
    return shown;
}

void SheetView::chooseFrameAt(QPoint pixel)
{
    if (!m_frame.isEmpty()) {
        const int column = std::clamp(pixel.x() / m_frame.width(), 0, m_image.width() / m_frame.width() - 1);
        const int row = std::clamp(pixel.y() / m_frame.height(), 0, m_image.height() / m_frame.height() - 1);
        m_frame.moveTo(column * m_frame.width(), row * m_frame.height());
        setAccessibleDescription(tr("Column %1, row %2").arg(column).arg(row));
    }
    update();
}

void SheetView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().mid());
    if (m_image.isNull())
        return;
    const QRect shown = place();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shown.width() < m_image.width());
    painter.drawImage(shown, m_image);
    if (m_frame.isEmpty())
        return;

    const qreal zoom = qreal(shown.width()) / m_image.width();
    const QSizeF step = QSizeF(m_frame.size()) * zoom;
    painter.setPen(QColor(0, 0, 0, 90));
    for (qreal x = shown.left(); step.width() >= 4 && x <= shown.right(); x += step.width())
        painter.drawLine(QLineF(x, shown.top(), x, shown.bottom()));
    for (qreal y = shown.top(); step.height() >= 4 && y <= shown.bottom(); y += step.height())
        painter.drawLine(QLineF(shown.left(), y, shown.right(), y));
    painter.setPen(QPen(palette().color(QPalette::Highlight), 3));
    painter.drawRect(QRectF(shown.topLeft() + QPointF(m_frame.topLeft()) * zoom, step));
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    if (!place().isEmpty())
        chooseFrameAt(((event->position() - place().topLeft()) * m_image.width() / place().width() - QPointF(0.5, 0.5))
                          .toPoint());
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const int across = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int down = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (across == 0 && down == 0)
        return QWidget::keyPressEvent(event);
    chooseFrameAt(m_frame.topLeft() + QPoint(across * m_frame.width(), down * m_frame.height()));
}

} // namespace tw
