#include "editor/render/pictures.h"

#include "core/game/game.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"
#include "editor/render/tile_painter.h"

#include <QPainter>

namespace tw {

std::optional<Message> pictureRefusal(QSize cells, int cellPixels)
{
    constexpr int largestSide = 32'000;
    constexpr qint64 mostPixels = 100'000'000;
    const qint64 width = qint64(cells.width()) * cellPixels;
    const qint64 height = qint64(cells.height()) * cellPixels;
    if (std::max(width, height) <= largestSide && width * height <= mostPixels)
        return std::nullopt;
    return Message::tr("The picture would be %1 x %2 pixels. The limit is %3 a side and %4 million in all: choose "
                       "a smaller cell size.")
        .arg(width)
        .arg(height)
        .arg(largestSide)
        .arg(mostPixels / 1'000'000);
}

Result<QImage> levelPicture(const Map &map, int cellPixels)
{
    if (const std::optional<Message> refusal = pictureRefusal(map.grid().size(), cellPixels))
        return *refusal;
    PictureCache::instance().waitFor(map.tiles());
    TilePainter painter;
    painter.setMap(map);
    return painter.opaque(map.grid(), {qreal(cellPixels), {}}, QRect({}, map.grid().size() * cellPixels),
                          {map.tiles().background(false)});
}

QIcon tileIcon(Tile tile, const TileTable &tiles, int size, bool isDark)
{
    TileTable fitted = tiles;
    fitted.chosenBackground.reset();
    for (TileType &type : fitted.rows)
        type.look.scale = type.tile == tile && !overflowsCell(type) ? type.look.scale : 0;
    TilePainter painter;
    painter.setTiles(fitted);
    const Grid lone(3, {{}, {emptyTile, tile}, {}});
    QIcon icon(QPixmap::fromImage(
        painter.opaque(lone, {qreal(size), {}}, QRect(size, size, size, size), {tiles.background(isDark)})));
    icon.addPixmap(icon.pixmap(size), QIcon::Selected);
    return icon;
}

QImage tilesetPicture(const Map &map, const TmxTileset &tileset)
{
    constexpr int side = TmxTileset::cellPixels;
    const TileTable &tiles = map.tiles();
    PictureCache::instance().waitFor(tiles);
    QImage image(TmxTileset::columns * side, tileset.rows() * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int id = 0; id < sizeOf(tileset.tiles); ++id) {
        const Tile tile = tileset.tiles[id];
        painter.drawImage(id % TmxTileset::columns * side, id / TmxTileset::columns * side,
                          renderSwatch(tile, tiles, side));
    }
    return image;
}

} // namespace tw
