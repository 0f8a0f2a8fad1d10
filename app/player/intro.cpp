#include "app/player/intro.h"

#include "core/text/limits.h"
#include "editor/render/sprites.h"

#include <QPainter>

namespace tw {
namespace {

constexpr int paradeSize = 64;
constexpr int paradeLength = 8;

} // namespace

Intro::Intro(QString title, const TileSet &tiles) : m_title(std::move(title))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(m_title);
    for (const TileInfo &info : tiles.tiles.mid(1, paradeLength))
        m_parade.append(renderTile(info.tile, &info, 2 * paradeSize));
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    m_progress.setDuration(3200);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_progress, &QVariantAnimation::finished, this, &Intro::finished);
    m_progress.start();
}

void Intro::paintEvent(QPaintEvent *)
{
    constexpr qreal spacing = paradeSize * 1.3;
    const qreal progress = m_progress.currentValue().toReal();
    const qreal arrival = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(progress * 1.6);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const qreal left = (width() - spacing * sizeOf(m_parade)) / 2 - (1 - arrival) * width();
    for (int index = 0; index < sizeOf(m_parade); ++index) {
        const qreal hop = std::abs(std::sin(progress * 18 + index)) * 22;
        painter.drawImage(QRectF(left + index * spacing, height() * 0.55 - hop, paradeSize, paradeSize),
                          m_parade[index]);
    }
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect().adjusted(0, 0, 0, -30), Qt::AlignHCenter | Qt::AlignBottom, tr("Press any key"));
    QFont big = font();
    big.setPixelSize(56);
    big.setBold(true);
    painter.setFont(big);
    painter.setOpacity(arrival);
    painter.drawText(QRect(0, 0, width(), height() / 2 - 20), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     m_title);
}

} // namespace tw
