#include "editor/render/sprites.h"

#include "core/settings/picture_reader.h"
#include "core/text/encoding.h"

#include <QCache>
#include <QImageReader>
#include <QMutex>
#include <QPainter>

namespace tw {
namespace {

QImage blankImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// Where the picture lies, from the top left of a cell of this size.
QRect placeOf(const TileType &type, QSize picture, int size)
{
    const QSize shown = type.look.scale == 0 ? picture.scaled(size, size, Qt::KeepAspectRatio)
                                             : picture * (type.look.scale / 100.0 * size / TileBox::cellSide);
    const int largest = size * (1 + 2 * TileBox::greatestOverhang / TileBox::cellSide);
    QRect place({}, shown.boundedTo(picture.scaled(largest, largest, Qt::KeepAspectRatio)).expandedTo({1, 1}));
    // It rests on whichever of the cell's floor and ceiling its box does.
    const int room = size - place.height();
    const int top = type.box.bottom <= 0 ? room : (type.box.top >= TileBox::cellSide ? 0 : room / 2);
    return place.translated((size - place.width()) / 2, top);
}

QImage renderPicture(const TileType &type, const QImage &picture, int size, qreal opacity)
{
    const QRect place = placeOf(type, picture.size(), size);
    const QRect whole = place | QRect(0, 0, size, size);
    const bool isPixelArt = place.width() > picture.width() && std::max(picture.width(), picture.height()) <= 64;
    QImage image = blankImage(whole.size());
    QPainter painter(&image);
    painter.setOpacity(opacity);
    painter.drawImage(place.topLeft() - whole.topLeft(),
                      picture.scaled(place.size(), Qt::IgnoreAspectRatio,
                                     isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation));
    painter.end();
    image.setOffset(whole.topLeft());
    return image;
}

QString spriteOf(const TileLook &look, TileVariant variant)
{
    if (variant == TileVariant::Covered)
        return look.sprite + "-under";
    return variant == TileVariant::Active && !look.activeSprite.isEmpty() ? look.activeSprite : look.sprite;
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

QImage renderSprite(const QString &name, int size, quint32 tint)
{
    return renderSvg("sprites/" + name, {size, size}, "#ffd23f", tint != 0 ? QColor(tint) : QColor());
}

QImage loadPicture(const Picture &picture)
{
    constexpr qsizetype cachedBytes = qsizetype(128) << 20;
    static QCache<std::pair<QString, size_t>, QImage> files(cachedBytes);
    if (!picture)
        return {};
    // Thumbnails are drawn on another thread.
    static QMutex mutex;
    const QMutexLocker locker(&mutex);
    const std::pair key(picture.path, picture.stamp);
    QImage whole = files.contains(key) ? *files.object(key) : QImage();
    if (!files.contains(key)) {
        QImageReader reader(picture.path);
        if (const QSize size = reader.size();
            !size.isEmpty() && std::max(size.width(), size.height()) <= largestPictureSide)
            whole = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        files.insert(key, new QImage(whole), whole.sizeInBytes() + 1);
    }
    return picture.frame.isNull() ? whole : whole.copy(picture.frame);
}

bool overflowsCell(const TileType &type)
{
    return type.look.scale != 0
        && std::ranges::any_of(std::array{type.look.picture, type.look.activePicture}, [&](const Picture &picture) {
               const QSize size = loadPicture(picture).size();
               return std::max(size.width(), size.height()) * type.look.scale > TileBox::cellSide * 100;
           });
}

QImage renderTile(Tile tile, const TileTable &tiles, int size, TileVariant variant, const QString &sprite)
{
    const TileType *type = tiles.find(tile);
    const TileLook look = type ? type->look : TileLook();
    const bool isActive = variant == TileVariant::Active;
    if (const QImage active = isActive ? loadPicture(look.activePicture) : QImage(); !active.isNull())
        return renderPicture(*type, active, size, 1);
    if (const QImage usual = loadPicture(look.picture); !usual.isNull())
        return renderPicture(*type, usual, size, isActive ? 0.35 : 1);

    const bool hasSprite = !look.sprite.isEmpty();
    QImage image = hasSprite ? renderSprite(sprite.isEmpty() ? spriteOf(look, variant) : sprite, size, look.tint)
                             : blankImage({size, size});
    if (tile == emptyTile || (hasSprite && !tiles.hasLookalike(*type)))
        return image;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCharacter(painter, hasSprite ? QRectF(size / 2.0, 0, size / 2.0, size / 2.0) : QRectF(image.rect()), tile,
                   type ? QColor(Qt::darkGray) : QColor(0xd6, 0x33, 0x84));
    return image;
}

QImage renderSwatch(Tile tile, const TileTable &tiles, int size)
{
    const TileType *type = tiles.find(tile);
    if (!type || !overflowsCell(*type))
        return renderTile(tile, tiles, size);
    TileType fitted = *type;
    fitted.look.scale = 0;
    return renderTile(tile, {{fitted}}, size);
}

} // namespace tw
