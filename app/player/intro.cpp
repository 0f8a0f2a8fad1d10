#include "app/player/intro.h"

#include <QPainter>

namespace tw {

Intro::Intro(QString title) : m_title(std::move(title))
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
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect().adjusted(0, 0, 0, -100), Qt::AlignHCenter | Qt::AlignBottom, tr("Press any key"));

    QFont big = font();
    big.setPixelSize(56);
    big.setBold(true);
    painter.setFont(big);
    painter.setPen(QColor(0xffd23f));
    const qreal bandHeight = height() * 0.25;
    painter.drawText(QRectF(0, (fallen - 1) * bandHeight, width(), bandHeight),
                     Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, m_title);
}

} // namespace tw
