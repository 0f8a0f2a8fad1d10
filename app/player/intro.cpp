#include "app/player/intro.h"

#include <QPainter>

namespace tw {

namespace {

/// On a plate, so that it can be read over any level.
void paintWords(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text,
                const QColor &colour)
{
    if (text.isEmpty())
        return;
    const int flags = int(alignment | Qt::AlignHCenter) | Qt::TextWordWrap;
    const qreal padding = painter.fontMetrics().height() / 2.0;
    const QRectF plate = painter.boundingRect(box, flags, text).adjusted(-padding, -3, padding, 3);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 16, 32, 205));
    painter.drawRoundedRect(plate, 10, 10);
    painter.setPen(colour);
    painter.drawText(box, flags, text);
}

} // namespace

Intro::Intro(QString title, QString credit) : m_title(std::move(title)), m_credit(std::move(credit))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(m_title);
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    m_progress.setDuration(4500);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_progress, &QVariantAnimation::finished, this, &Intro::finished);
    m_progress.start();
}

void Intro::paintEvent(QPaintEvent *)
{
    const qreal fallen = QEasingCurve(QEasingCurve::OutBounce).valueForProgress(m_progress.currentValue().toReal() * 3);
    QPainter painter(this);
    const qreal bandHeight = height() * 0.28;
    paintWords(painter, rect().adjusted(0, 0, 0, -100), Qt::AlignBottom, tr("Press any key"), Qt::white);
    paintWords(painter, {0, bandHeight + 12, qreal(width()), bandHeight}, Qt::AlignTop, m_credit, Qt::white);

    QFont big = font();
    big.setPixelSize(std::clamp(width() / 12, 24, m_title.size() > 30 ? 36 : 56));
    big.setBold(true);
    painter.setFont(big);
    paintWords(painter, {0, (fallen - 1) * bandHeight, qreal(width()), bandHeight}, Qt::AlignBottom, m_title,
               QColor(0xffd23f));
}

} // namespace tw
