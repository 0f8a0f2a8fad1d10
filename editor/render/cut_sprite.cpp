#include "editor/render/cut_sprite.h"

#include "editor/render/sprites.h"

#include <QPainter>
#include <QPainterPath>

namespace tw {
namespace {

/// `outline` is anticlockwise as it shows.
void paintTurf(QPainter &painter, const QImage &grass, const QPolygonF &outline, TileVariant variant)
{
    constexpr qreal turfDepth = 27.0 / TileBox::cellSide;
    constexpr qreal steepest = 2;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QLineF edge(outline[(index + 1) % outline.size()], outline[index]);
        const bool isHidden = variant == TileVariant::Covered && edge.y1() == 0 && edge.y2() == 0;
        if (edge.dx() <= 0 || std::abs(edge.dy()) > steepest * edge.dx() || isHidden)
            continue;
        const qreal slope = edge.dy() / edge.dx();
        const QRectF strip(edge.x1(), 0, edge.dx(), turfDepth * grass.height());
        painter.setTransform(QTransform(1, slope, 0, 1, 0, edge.y1() - slope * edge.x1() - 0.5));
        painter.drawImage(strip, grass, strip);
    }
    painter.resetTransform();
}

QPolygonF outlineInCell(const Shape &shape, int size)
{
    QPolygonF outline;
    for (const Point corner : shape.corners())
        outline.append(QPointF(corner.x, px(TileBox::cellSide) - corner.y) * size / px(TileBox::cellSide));
    return outline;
}

} // namespace

void continueTurf(QImage &ground, const TileType &ramp)
{
    const int size = ground.width();
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    paintTurf(painter, renderSprite(ramp.look.sprite, size), outlineInCell(ramp.shape, size).translated(0, -size),
              TileVariant::Usual);
}

QImage renderCutSprite(const TileType &type, int size, TileVariant variant)
{
    const QPolygonF outline = outlineInCell(type.shape, size);

    const QImage sprite = renderSprite(type.look.sprite, size, type.look.tint);
    const bool isGrass = type.look.joins == Joins::Above;
    QImage texture = isGrass ? renderSprite(type.look.sprite + "-under", size) : sprite;
    QPainter painter(&texture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (isGrass) {
        paintTurf(painter, sprite, outline, variant);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0x2b, 0x21, 0x40), size / 16.0));
        painter.drawPolygon(outline);
    }

    QPainterPath outside;
    outside.addRect(texture.rect());
    outside.addPolygon(outline);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(outside, Qt::black);
    painter.end();
    return texture;
}

} // namespace tw
