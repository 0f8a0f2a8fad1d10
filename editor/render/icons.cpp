#include "editor/render/icons.h"

#include "editor/render/sprites.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace tw {
namespace {

class SvgIconEngine final : public QIconEngine
{
public:
    enum class Ink { Own, Text };

    SvgIconEngine(QString name, Ink ink) : m_name(std::move(name)), m_ink(ink) {}

    QIconEngine *clone() const override { return new SvgIconEngine(m_name, m_ink); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText;
        const QColor ink = m_ink == Ink::Text ? QGuiApplication::palette().color(group, role) : QColor();
        const int side = std::min(size.width(), size.height());
        const QString key = QString("%1 %2 %3").arg(m_name).arg(side).arg(ink.name());
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap::fromImage(renderSvg(m_name, {side, side}, "#000000", ink));
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    Ink m_ink;
};

} // namespace

QIcon toolIcon(const QString &name)
{
    return QIcon(new SvgIconEngine("tools/" + name, SvgIconEngine::Ink::Text));
}

QIcon colourIcon(const QString &name)
{
    return QIcon(new SvgIconEngine(name, SvgIconEngine::Ink::Own));
}

QIcon iconOf(Severity severity)
{
    return colourIcon(severity == Severity::Error ? "status/error" : "status/warning");
}

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    if (!edges || edges.testFlags(Qt::LeftEdge | Qt::RightEdge))
        return edges ? Qt::SizeAllCursor : Qt::ArrowCursor;
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    if (isAcross != edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        return isAcross ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

QBrush chequeredBrush()
{
    constexpr int side = 6;
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(0xe4e4e4);
    QPainter painter(&tile);
    for (const int corner : {0, side})
        painter.fillRect(corner, corner, side, side, QColor(0xb8b8b8));
    painter.end();
    return tile;
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QString asRichText(const QString &text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString asLabel(const QString &text)
{
    return printable(text).replace('&', "&&");
}

} // namespace tw
