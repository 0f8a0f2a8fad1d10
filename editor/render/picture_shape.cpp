#include "editor/render/picture_shape.h"

#include "core/settings/tile_reader.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"

namespace tw {
namespace {

std::optional<Shape> placedOutline(const QImage &image, const QRect &place)
{
    QList<Point> corners;
    for (const QPoint corner : outlineOf(image))
        corners.append(
            {place.left() + qRound(qreal(corner.x()) * place.width() / image.width()),
             px(TileBox::cellSide) - place.top() - qRound(qreal(corner.y()) * place.height() / image.height())});
    return Shape::fromCorners(corners);
}

std::optional<Shape> shapeAsPlaced(const TileType &type)
{
    constexpr Length cell = px(TileBox::cellSide);
    if (const Picture &picture = type.look.picture) {
        PictureCache::instance().waitFor({{type}});
        return placedOutline(PictureCache::instance().pixelsOf(picture).value_or(QImage()),
                             placeOfPicture(type, PictureCache::sizeOf(picture), cell));
    }
    const QString sprite = type.is(Behaviour::Role::Start) ? "hero" : type.look.sprite;
    return placedOutline(renderSprite(sprite, TileBox::cellSide), {0, 0, cell, cell});
}

} // namespace

QPolygon outlineOf(const QImage &image)
{
    const QImage alpha = image.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_Alpha8);
    QPolygon rowEnds;
    for (int y = 0; y < alpha.height(); ++y) {
        const std::string_view row(reinterpret_cast<const char *>(alpha.constScanLine(y)), size_t(alpha.width()));
        if (const size_t first = row.find_first_not_of('\0'); first != std::string_view::npos)
            rowEnds << QPoint(int(first), y) << QPoint(int(row.find_last_not_of('\0')), y);
    }
    if (rowEnds.isEmpty())
        return {};

    const QRect bounds = rowEnds.boundingRect();
    const auto cutAt = [&](QPoint corner) {
        const auto distance = [corner](QPoint pixel) { return (pixel - corner).manhattanLength(); };
        return distance(std::ranges::min(rowEnds, {}, distance));
    };
    const int topLeft = cutAt(bounds.topLeft());
    const int topRight = cutAt(bounds.topRight());
    const int bottomRight = cutAt(bounds.bottomRight());
    const int bottomLeft = cutAt(bounds.bottomLeft());
    const int left = bounds.left();
    const int top = bounds.top();
    const int right = left + bounds.width();
    const int bottom = top + bounds.height();
    return {{left, top + topLeft},       {left + topLeft, top},         {right - topRight, top},
            {right, top + topRight},     {right, bottom - bottomRight}, {right - bottomRight, bottom},
            {left + bottomLeft, bottom}, {left, bottom - bottomLeft}};
}

std::optional<Shape> shapeOfPicture(const TileType &type)
{
    // A shape may move the picture in its cell, and is then fitted again.
    TileType fitted = type;
    const Anchor usual = fitted.look.anchor = type.hasOwnShape ? type.usualAnchor : type.look.anchor;
    std::optional<Shape> shape = shapeAsPlaced(fitted);
    if (shape)
        fitted.setShape(*shape);
    if (fitted.look.anchor != usual)
        shape = shapeAsPlaced(fitted);
    return shape && isAllowedShape(type, *shape) ? shape : std::nullopt;
}

} // namespace tw
