#include "app/export.h"

#include "core/catalog.h"
#include "core/files/seal.h"
#include "core/formats/tmx/tmx.h"
#include "editor/render/pictures.h"

#include <QBuffer>
#include <QDir>

namespace tw {
namespace {

QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return sealedPng(buffer.data());
}

Result<Exported> exportPicture(const Map &map, int cellPixels)
{
    const Result<QImage> picture = levelPicture(map, cellPixels);
    if (!picture)
        return picture.failure();
    return Exported{pngOf(*picture)};
}

Result<Exported> exportTiled(const Map &shown, const QString &path)
{
    constexpr int mostTiles = limits::tiles;
    const Map map = asFileOfItsOwn(shown);
    const TmxTileset tileset = TmxTileset::of(map);
    if (tileset.tiles.size() > mostTiles)
        return Message::tr("The map has more than %1 different characters, which is too many for a tileset.")
            .arg(mostTiles);
    const QString picturePath = tilesetPathFor(path);
    if (const std::optional<WriteFailure> failure = writeAtomically(picturePath, pngOf(tilesetPicture(map, tileset))))
        return failure->message;
    return Exported{sealedXml(writeTmx(map, keyOf(map.type()), tileset, QFileInfo(picturePath).fileName()))};
}

} // namespace

Result<Exported> exportDrawn(const Map &map, const QString &path, int cellPixels)
{
    if (map.grid().size().isEmpty())
        return Message::tr("The map has no cells to draw.");
    return exportKindOf(path) == FileKind::Picture ? exportPicture(map, cellPixels) : exportTiled(map, path);
}

Result<QList<Message>> exportTo(const Map &map, const QString &path, int cellPixels, Overwrite overwrite)
{
    const Result<Exported> exported =
        exportDraws(path) ? exportDrawn(map, path, cellPixels) : exportMap(map, path, overwrite);
    if (!exported)
        return exported.failure();
    if (const std::optional<WriteFailure> failure = writeAtomically(path, exported->bytes))
        return failure->message;
    return exported->notes;
}

} // namespace tw
