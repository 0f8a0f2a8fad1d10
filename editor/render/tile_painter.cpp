#include "editor/render/tile_painter.h"

#include "core/game/game.h"
#include "core/level/tile_memo.h"
#include "editor/render/cut_sprite.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"

#include <QPainter>

namespace tw {
namespace {

constexpr QRgb opaqueAlpha = 0xff000000;
constexpr QRgb unknownColour = 0xd63384;
constexpr int smallestGridCell = 10;

constexpr QMargins overflowMargins(3, 6, 3, 6);

void paintInCell(QPainter &painter, QPointF topLeft, const QImage &picture)
{
    painter.drawImage(topLeft.toPoint() + picture.offset(), picture);
}

QColor gridLineOver(QRgb background)
{
    return qGray(background) > 128 ? QColor(0, 0, 0, 30) : QColor(255, 255, 255, 24);
}

/// From a bit for each of neighbourSteps.
Qt::Edges edgesOf(quint64 sides)
{
    constexpr std::array edges{Qt::LeftEdge, Qt::TopEdge, Qt::BottomEdge, Qt::RightEdge};
    Qt::Edges open;
    for (size_t side = 0; side < edges.size(); ++side)
        open.setFlag(edges[side], (sides >> side & 1) != 0);
    return open;
}

QRgb *pixelsOf(QImage &image, int line)
{
    return reinterpret_cast<QRgb *>(image.scanLine(line));
}

/// A block of 3 × 3 has no frame for what is one cell wide or high, so each quarter is that of its own corner.
QImage renderFromBlock(const TileType &type, Qt::Edges open, int size)
{
    const auto render = [&](Qt::Edges edges) {
        TileType part = type;
        part.look.picture = type.look.picture.facing(edges);
        return renderTile(type.tile, {{part}}, size);
    };
    QImage image = render(open);
    const bool isThin = open.testFlags(Qt::LeftEdge | Qt::RightEdge) || open.testFlags(Qt::TopEdge | Qt::BottomEdge);
    if (type.look.picture.blockSide == 4 || !isThin)
        return image;

    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const Qt::Edge side : {Qt::LeftEdge, Qt::RightEdge}) {
        for (const Qt::Edge end : {Qt::TopEdge, Qt::BottomEdge}) {
            const QPoint corner(side == Qt::LeftEdge ? 0 : image.width() / 2,
                                end == Qt::TopEdge ? 0 : image.height() / 2);
            painter.drawImage(corner, render(open & (side | end)), QRect(corner, image.rect().bottomRight()));
        }
    }
    return image;
}

} // namespace

void TilePainter::setTiles(const TileTable &tiles)
{
    if (tiles == m_tiles)
        return;
    *this = TilePainter();
    m_tiles = tiles;
    for (const TileType &info : tiles.rows) {
        if (info.tile < m_joins.size())
            m_joins[info.tile] = info.look.joins;
        else if (info.look.joins != Joins::None)
            m_otherJoins.insert(info.tile, info.look.joins);
        constexpr int mostRamps = 7;
        if (info.look.isCutToShape && info.look.joins == Joins::Above && !info.look.picture
            && m_ramps.size() < mostRamps)
            m_ramps.append(info.tile);
        if (overflowsCell(info))
            m_overflowing.append(info.tile);
    }
}

bool TilePainter::setMap(const Map &map)
{
    setTiles(map.tiles());
    return setActiveCells(map.game->guides ? map.game->guides->activeCells(map) : QSet<Cell>());
}

QRgb TilePainter::colourOf(Tile tile) const
{
    const TileType *info = m_tiles.find(tile);
    return opaqueAlpha | (info ? info->look.colour : unknownColour);
}

TilePainter::Look TilePainter::lookAt(const Grid &grid, Cell cell) const
{
    const Tile tile = grid.at(cell);
    Look look = Look(tile) << sideBits;
    if (tile != emptyTile && !m_activeCells.isEmpty() && m_activeCells.contains(cell))
        return look | activeBit;
    if (joinsOf(tile) == Joins::Above) {
        const Tile above = grid.at(cell + Cell{0, -1});
        const qsizetype ramp = m_ramps.isEmpty() ? 0 : m_ramps.indexOf(above) + 1;
        return look | Look(ramp) << 1 | Look(joinsOf(above) == Joins::Above);
    }
    for (size_t side = 0; side < neighbourSteps.size() && joinsOf(tile) != Joins::None; ++side) {
        const Cell neighbour = cell + neighbourSteps[side];
        look |= Look(grid.contains(neighbour) && grid.at(neighbour) != tile) << side;
    }
    return look;
}

void TilePainter::useSize(int size)
{
    // A file of many thousand different characters must not fill the memory with their pictures.
    constexpr size_t mostPixels = 30'000'000;
    const int generation = PictureCache::instance().generation();
    if (m_size == size && m_pictureGeneration == generation && m_pictures.size() * size_t(size * size) < mostPixels)
        return;
    m_size = size;
    m_pictureGeneration = generation;
    m_pictures.clear();
    m_opaquePictures.clear();
    m_actors.clear();
}

const QImage &TilePainter::picture(Look look)
{
    QImage &image = m_pictures[look];
    if (!image.isNull())
        return image;
    const auto tile = Tile(look >> sideBits);
    const TileType *info = m_tiles.find(tile);
    if (joinsOf(tile) == Joins::Block && (look & activeBit) == 0)
        return image = renderFromBlock(*info, edgesOf(look), m_size);
    const bool isCovered = joinsOf(tile) == Joins::Above && (look & 1) != 0;
    const TileVariant variant = isCovered ? TileVariant::Covered : TileVariant::Usual;
    image = renderTile(tile, m_tiles, m_size, (look & activeBit) != 0 ? TileVariant::Active : variant);
    if (const Look ramp = (look & (activeBit - 1)) >> 1; isCovered && ramp > 0
        && info->look.sprite == m_tiles.find(m_ramps[qsizetype(ramp) - 1])->look.sprite && !info->look.picture)
        continueTurf(image, *m_tiles.find(m_ramps[qsizetype(ramp) - 1]));
    if (joinsOf(tile) == Joins::Outline) {
        constexpr std::array<qreal, 4> turns{-90, 0, 180, 90};
        const QImage edge = renderSprite(info->look.sprite + "-edge", m_size);
        QPainter painter(&image);
        for (size_t side = 0; side < turns.size(); ++side) {
            if ((look >> side & 1) != 0)
                painter.drawImage(0, 0, edge.transformed(QTransform().rotate(turns[side])));
        }
    }
    return image;
}

const QImage &TilePainter::opaquePicture(Look look)
{
    QImage &image = m_opaquePictures[look];
    if (!image.isNull())
        return image;
    image = QImage(m_size, m_size, QImage::Format_RGB32);
    image.fill(opaqueAlpha | m_backdrop.colour);
    QPainter painter(&image);
    if (hasUnderlay(Tile(look >> sideBits)))
        painter.drawImage(0, 0, picture(Look(m_tiles.underlay) << sideBits));
    if (!m_overflowing.contains(Tile(look >> sideBits)))
        painter.drawImage(0, 0, picture(look));
    if (m_backdrop.hasGridLines && m_size >= smallestGridCell) {
        const QColor line = gridLineOver(m_backdrop.colour);
        painter.fillRect(0, 0, m_size, 1, line);
        painter.fillRect(0, 1, 1, m_size, line);
    }
    return image;
}

QImage TilePainter::opaque(const Grid &grid, const Projection &projection, QRect area, Backdrop backdrop)
{
    if (std::exchange(m_backdrop, backdrop) != backdrop)
        m_opaquePictures.clear();
    QImage image(area.size(), QImage::Format_RGB32);
    if (image.isNull())
        return image;
    if (projection.showsSprites() && m_tiles.chosenBackground && !m_tiles.chosenBackground->isPlain()) {
        paintOverBackground(image, grid, projection, area);
        return image;
    }
    if (projection.showsSprites())
        copySprites(image, grid, projection, area);
    else
        sampleColours(image, grid, projection, area);
    if (projection.showsSprites() && !m_overflowing.isEmpty())
        paintOverflowing(image, grid, projection, area);
    return image;
}

void TilePainter::copySprites(QImage &image, const Grid &grid, const Projection &projection, QRect area)
{
    useSize(int(projection.cellSize));
    const CellRect cells = projection.cellsIn(area);
    const QPoint corner = projection.origin - area.topLeft();
    std::vector<const QRgb *> latin(size_t(256) << sideBits);
    std::vector<const QRgb *> sources(size_t(cells.width()));
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const Look look = lookAt(grid, {column, row});
            const QRgb *pixels = look < latin.size() ? latin[size_t(look)] : nullptr;
            if (!pixels)
                pixels = reinterpret_cast<const QRgb *>(opaquePicture(look).constBits());
            if (look < latin.size())
                latin[size_t(look)] = pixels;
            sources[size_t(column - cells.left())] = pixels;
        }
        const int top = corner.y() + row * m_size;
        const int width = image.width();
        for (int y = std::max(top, 0); y < std::min(top + m_size, image.height()); ++y) {
            QRgb *line = pixelsOf(image, y);
            int left = corner.x() + cells.left() * m_size;
            for (const QRgb *source : sources) {
                const int from = std::max(left, 0);
                std::memcpy(line + from, source + qsizetype(y - top) * m_size + (from - left),
                            sizeof(QRgb) * size_t(std::min(left + m_size, width) - from));
                left += m_size;
            }
        }
    }
}

void TilePainter::paintOverBackground(QImage &image, const Grid &grid, const Projection &projection, QRect area)
{
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    const CellRect cells = projection.cellsIn(area);
    paintBackground(painter, area, projection, grid.height(), m_backdrop.colour);
    paintTiles(painter, grid, projection, cells);
    if (!m_backdrop.hasGridLines || projection.cellSize < smallestGridCell)
        return;
    const QColor line = gridLineOver(m_backdrop.colour);
    for (int column = cells.left(); column <= cells.right(); ++column)
        painter.fillRect(qRound(projection.toDevice(QPointF(column, 0)).x()), area.top(), 1, area.height(), line);
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        painter.fillRect(area.left(), qRound(projection.toDevice(QPointF(0, row)).y()), area.width(), 1, line);
}

void TilePainter::paintBackground(QPainter &painter, const QRect &area, const Projection &projection, int rows,
                                  QRgb colour)
{
    m_background.paint(painter, area, m_tiles.chosenBackground.value_or(Background{colour}), projection, rows);
}

void TilePainter::paintOverflowing(QImage &image, const Grid &grid, const Projection &projection, QRect area)
{
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    const CellRect cells = (projection.cellsIn(area) + overflowMargins) & grid.bounds();
    for (Cell cell{0, cells.top()}; cell.row <= cells.bottom(); ++cell.row) {
        for (cell.column = cells.left(); cell.column <= cells.right(); ++cell.column) {
            if (m_overflowing.contains(grid.at(cell)))
                paintInCell(painter, projection.toDevice(cell.toPoint()), picture(lookAt(grid, cell)));
        }
    }
}

void TilePainter::sampleColours(QImage &image, const Grid &grid, const Projection &projection, QRect area) const
{
    TileMemo<QRgb> colours;
    const auto findColour = [this](Tile tile) {
        return tile == emptyTile ? opaqueAlpha | m_backdrop.colour : colourOf(tile);
    };
    std::vector<int> columns;
    for (int x = area.left(); x <= area.right(); ++x)
        columns.push_back(std::max(projection.cellAt(QPointF(x + 0.5, 0)).column, 0));

    int lastRow = -1;
    for (int y = 0; y < image.height(); ++y) {
        QRgb *pixel = pixelsOf(image, y);
        const int row = std::clamp(projection.cellAt(QPointF(0, area.top() + y + 0.5)).row, 0, grid.height() - 1);
        if (std::exchange(lastRow, row) == row) {
            std::copy_n(pixelsOf(image, y - 1), image.width(), pixel);
            continue;
        }
        const Tile *tiles = grid.row(row).constData();
        const int length = sizeOf(grid.row(row));
        for (const int column : columns) {
            const Tile tile = column < length ? tiles[column] : emptyTile;
            *pixel++ = colours.at(tile, findColour);
        }
    }
}

void TilePainter::paintTiles(QPainter &painter, const Grid &grid, const Projection &projection, CellRect cells)
{
    useSize(qCeil(projection.cellSize));
    cells = (m_overflowing.isEmpty() ? cells : cells + overflowMargins) & grid.bounds();
    for (Cell cell{0, cells.top()}; cell.row <= cells.bottom(); ++cell.row) {
        for (cell.column = cells.left(); cell.column <= cells.right(); ++cell.column) {
            if (hasUnderlay(grid.at(cell)))
                paintInCell(painter, projection.toDevice(cell.toPoint()), picture(Look(m_tiles.underlay) << sideBits));
            if (grid.at(cell) != emptyTile)
                paintInCell(painter, projection.toDevice(cell.toPoint()), picture(lookAt(grid, cell)));
        }
    }
}

void TilePainter::paintActor(QPainter &painter, const Actor &actor, const Projection &projection)
{
    useSize(qCeil(projection.cellSize));
    const QPointF centre = projection.toDevice(actor.centre);
    const QPointF half(m_size / 2.0, m_size / 2.0);
    const QImage *image = nullptr;
    if (!actor.sprite && !actor.isFlipped) {
        constexpr std::array<Look, 3> variantBits{0, activeBit, 1};
        image = &picture(Look(actor.tile) << sideBits | variantBits[size_t(actor.variant)]);
    } else {
        QImage &cached = m_actors[QString("%1 %2 %3 %4 %5")
                                      .arg(int(actor.variant))
                                      .arg(actor.sprite)
                                      .arg(uint(actor.tile))
                                      .arg(actor.tint)
                                      .arg(int(actor.isFlipped))];
        if (cached.isNull()) {
            cached = actor.tile == emptyTile ? renderSprite(actor.sprite, m_size, actor.tint)
                                             : renderTile(actor.tile, m_tiles, m_size, actor.variant, actor.sprite);
            cached = cached.transformed(QTransform::fromScale(actor.isFlipped ? -1 : 1, 1));
        }
        image = &cached;
    }
    if (actor.degrees == 0 && !actor.isFaint) {
        paintInCell(painter, centre - half, *image);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(actor.isFaint ? 0.35 : 1);
    painter.translate(centre);
    painter.rotate(-actor.degrees);
    painter.drawImage(image->offset() - half, *image);
    painter.restore();
}

} // namespace tw
