#include "editor/settings/sheet_view.h"

#include "editor/render/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

SheetView::SheetView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("The picture, and its frames"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(340, 320);
}

void SheetView::display(const QImage &image, std::optional<SheetLayout> layout, int blockSide)
{
    m_blockSide = blockSide;
    m_image = image;
    m_sheet = image.isNull() ? std::nullopt : layout;
    if (m_sheet) {
        m_sheet->margin = std::min({m_sheet->margin, image.width() - 1, image.height() - 1});
        m_sheet->frame = m_sheet->frame.boundedTo(image.size() - QSize(m_sheet->margin, m_sheet->margin));
    }
    choose(m_chosen);
}

QRect SheetView::place() const
{
    QRect shown({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    shown.moveCenter(rect().center());
    return shown;
}

void SheetView::choose(QPoint place)
{
    if (m_sheet) {
        const QSize last = (count() - QSize(1, 1) * std::max(m_blockSide, 1)).expandedTo({0, 0});
        m_chosen = {std::clamp(place.x(), 0, last.width()), std::clamp(place.y(), 0, last.height())};
        setAccessibleDescription(tr("Column %1, row %2").arg(m_chosen.x()).arg(m_chosen.y()));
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
    painter.fillRect(shown, chequeredBrush());
    painter.drawImage(shown, m_image);
    if (!m_sheet)
        return;

    const qreal zoom = qreal(shown.width()) / m_image.width();
    const auto placeOf = [&](QPoint frame) {
        const QRectF inImage = m_sheet->frameAt(frame);
        return QRectF(shown.topLeft() + inImage.topLeft() * zoom, inImage.size() * zoom);
    };
    const bool hasRoomForLines = std::min(placeOf({}).width(), placeOf({}).height()) >= 4;
    painter.setPen(QColor(0, 0, 0, 90));
    for (int index = 0; hasRoomForLines && index < count().width() * count().height(); ++index)
        painter.drawRect(placeOf({index % count().width(), index / count().width()}));
    painter.setPen(QPen(palette().color(QPalette::Highlight), 3));
    painter.drawRect(placeOf(m_chosen) | placeOf(m_chosen + QPoint(1, 1) * std::max(m_blockSide - 1, 0)));
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    if (!m_sheet || place().isEmpty())
        return;
    const QPointF pixel = (event->position() - place().topLeft()) * m_image.width() / place().width();
    choose(m_sheet->placeOf((pixel - QPointF(0.5, 0.5)).toPoint()));
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const int across = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int down = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (across == 0 && down == 0)
        return QWidget::keyPressEvent(event);
    choose(m_chosen + QPoint(across, down));
}

} // namespace tw
