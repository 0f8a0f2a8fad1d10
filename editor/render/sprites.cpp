#include "editor/render/sprites.h"

#include "core/text/encoding.h"

#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace tw {
namespace {

QImage blankImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// Null if the file is no picture, or would take too much memory.
QImage projectImage(const QString &path, int size)
{
    constexpr int largestSide = 4096;
    QImageReader reader(path);
    const QSize own = reader.size();
    if (own.isEmpty() || own.width() > largestSide || own.height() > largestSide)
        return {};
    return reader.read().scaled(size, size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void paintCharacter(QPainter &painter, const QRectF &box, Tile tile, const QColor &frame)
{
    const qreal inset = box.width() / 12;
    painter.setPen(QPen(frame, std::max(box.width() / 20, 1.0)));
    painter.setBrush(QColor(255, 255, 255, 225));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 2 * inset, 2 * inset);
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(box.height() * 0.62), 1));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(0x22, 0x26, 0x30));
    painter.drawText(box, Qt::AlignCenter, tile == U'\t' ? QString("⇥") : printable(toString(tile)));
}

} // namespace

QImage renderSvg(const QString &name, QSize size, QByteArrayView fromColour, QColor toColour)
{
    QImage image = blankImage(size);
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly) || image.isNull())
        return image;
    QByteArray source = file.readAll();
    if (toColour.isValid())
        source.replace(fromColour, toColour.name().toLatin1());
    QPainter painter(&image);
    QSvgRenderer(source).render(&painter);
    return image;
}

QImage renderSprite(const QString &name, int size, quint32 tint)
{
    return renderSvg("sprites/" + name, {size, size}, "#ffd23f", tint != 0 ? QColor(tint) : QColor());
}

QImage renderTile(Tile tile, const TileType *info, int size, const QString &spriteOverride)
{
    const QImage own = info && !info->look.image.isEmpty() ? projectImage(info->look.image, size) : QImage();
    const bool usesSprite = info && own.isNull() && !info->look.sprite.isEmpty();
    QImage image = usesSprite ? renderSprite(spriteOverride.isEmpty() ? info->look.sprite : spriteOverride, size)
                              : blankImage({size, size});
    if (tile == emptyTile || (usesSprite && !info->isCustom()))
        return image;

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!own.isNull())
        painter.drawImage((size - own.width()) / 2, size - own.height(), own);
    else if (usesSprite)
        paintCharacter(painter, QRectF(size / 2.0, 0, size / 2.0, size / 2.0), tile, Qt::darkGray);
    else
        paintCharacter(painter, image.rect(), tile, info ? QColor(Qt::darkGray) : QColor(0xd6, 0x33, 0x84));
    return image;
}

} // namespace tw
