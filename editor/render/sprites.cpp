#include "editor/render/sprites.h"

#include "core/text/encoding.h"
#include "editor/render/cut_sprite.h"
#include "editor/render/picture_cache.h"

#include <QPainter>

namespace tw {
namespace {

QImage blankImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// `fullSize` is that of the file or the frame, of which `picture` may be a smaller copy.
QImage renderPicture(const TileType &type, const QImage &picture, QSize fullSize, int size, qreal opacity)
{
    const QRect place = placeOfPicture(type, fullSize, size);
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
    const qreal share = std::min(0.62, 1.1 / qreal(isNumber(tile) ? toString(tile).size() : 1));
    font.setPixelSize(std::max(qRound(box.height() * share), 1));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(0x22, 0x26, 0x30));
    painter.drawText(box, Qt::AlignCenter, tile == U'\t' ? QString("⇥") : printable(toString(tile)));
}

/// Of a block, the frame for a tile that stands alone.
QImage renderUserPicture(const TileType &type, const Picture &whole, int size, qreal opacity)
{
    const Picture picture = whole.facing(Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge);
    const std::optional<QImage> pixels = PictureCache::instance().pixelsOf(picture);
    if (pixels && !pixels->isNull())
        return renderPicture(type, *pixels, PictureCache::sizeOf(picture), size, opacity);

    QImage image = blankImage({size, size});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isBroken = pixels.has_value();
    const QColor frame = isBroken ? QColor(0xe0, 0x31, 0x31) : QColor(Qt::gray);
    paintCharacter(painter, image.rect(), type.tile, frame);
    if (isBroken) {
        painter.setPen(QPen(frame, std::max(size / 20.0, 1.0)));
        painter.drawLine(QLineF(0.15 * size, 0.85 * size, 0.85 * size, 0.15 * size));
    }
    return image;
}

} // namespace

QImage renderSprite(const QString &name, int size, quint32 tint)
{
    return renderSvg("sprites/" + name, {size, size}, "#ffd23f", tint != 0 ? QColor(tint) : QColor());
}

QRect placeOfPicture(const TileType &type, QSize picture, int size)
{
    const QSize shown = type.look.scale == 0 ? picture.scaled(size, size, Qt::KeepAspectRatio)
                                             : picture * (type.look.scale / 100.0 * size / TileBox::cellSide);
    const int largest = size * (1 + 2 * TileBox::greatestOverhang / TileBox::cellSide);
    const QRect place({}, shown.boundedTo(picture.scaled(largest, largest, Qt::KeepAspectRatio)).expandedTo({1, 1}));
    const int room = size - place.height();
    const std::array topByAnchor{room, room / 2, 0};
    return place.translated((size - place.width()) / 2, topByAnchor[size_t(type.look.anchor)]);
}

bool overflowsCell(const TileType &type)
{
    return type.look.scale != 0
        && std::ranges::any_of(std::array{type.look.picture, type.look.activePicture}, [&](const Picture &picture) {
               const QSize size = PictureCache::sizeOf(picture);
               return std::max(size.width(), size.height()) * type.look.scale > TileBox::cellSide * 100;
           });
}

QImage renderTile(Tile tile, const TileTable &tiles, int size, TileVariant variant, const QString &sprite)
{
    const TileType *type = tiles.find(tile);
    const TileLook look = type ? type->look : TileLook();
    const bool isActive = variant == TileVariant::Active;
    if (isActive && look.activePicture)
        return renderUserPicture(*type, look.activePicture, size, 1);
    if (look.picture)
        return renderUserPicture(*type, look.picture, size, isActive ? 0.35 : 1);

    const bool hasSprite = !look.sprite.isEmpty();
    const QString shown = sprite.isEmpty() ? spriteOf(look, variant) : sprite;
    QImage image = hasSprite ? renderSprite(shown, size, look.tint) : blankImage({size, size});
    if (look.isCutToShape)
        image = renderCutSprite(*type, size, variant);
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
