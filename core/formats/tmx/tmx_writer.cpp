#include "core/formats/tmx/tmx.h"
#include "core/formats/tmx/tmx_properties.h"
#include "core/game/checks/common_checks.h"
#include "core/game/game.h"

#include <QXmlStreamWriter>

namespace tw {
namespace {

using Attributes = QList<std::pair<QString, QVariant>>;

void startElement(QXmlStreamWriter &xml, const QString &name, const Attributes &attributes)
{
    xml.writeStartElement(name);
    for (const auto &[key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeProperties(QXmlStreamWriter &xml, const Attributes &properties)
{
    xml.writeStartElement("properties");
    for (const auto &[name, value] : properties) {
        startElement(xml, "property", {{"name", name}, {"value", value}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QString escapedLines(const Text &text, int first, int end)
{
    QString joined;
    for (const QString &line : text.lines(first, end - first))
        joined += tmx::escaped(line) + '\n';
    return joined;
}

void writeTileset(QXmlStreamWriter &xml, const Map &map, const TmxTileset &tileset, const QString &pictureName)
{
    constexpr int side = TmxTileset::cellPixels;
    startElement(xml, "tileset",
                 {{"firstgid", 1},
                  {"name", map.game->id},
                  {"tilewidth", side},
                  {"tileheight", side},
                  {"tilecount", tileset.rows() * TmxTileset::columns},
                  {"columns", TmxTileset::columns}});
    // Tiled would take what comes before a colon for a URL's scheme.
    const QString source = pictureName.contains(':') ? "./" + pictureName : pictureName;
    startElement(xml, "image",
                 {{"source", source}, {"width", TmxTileset::columns * side}, {"height", tileset.rows() * side}});
    xml.writeEndElement();
    for (int id = 0; id < sizeOf(tileset.tiles); ++id) {
        startElement(xml, "tile", {{"id", id}});
        writeProperties(xml, {{tmx::characterProperty, tmx::escaped(toString(tileset.tiles[id]))}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeLayer(QXmlStreamWriter &xml, const Grid &grid, const TmxTileset &tileset)
{
    QHash<Tile, QString> ids{{emptyTile, "0"}};
    for (const Tile tile : tileset.tiles)
        ids.insert(tile, QString::number(ids.size()));
    startElement(xml, "layer", {{"id", 1}, {"name", "Tiles"}, {"width", grid.width()}, {"height", grid.height()}});
    startElement(xml, "data", {{"encoding", "csv"}});
    for (Cell cell; cell.row < grid.height(); ++cell.row) {
        QString line = "\n";
        for (cell.column = 0; cell.column < grid.width(); ++cell.column)
            line.append(ids[grid.at(cell)]).append(',');
        xml.writeCharacters(cell.row + 1 < grid.height() ? line : line.chopped(1) + '\n');
    }
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

TmxTileset TmxTileset::of(const Map &map)
{
    TmxTileset tileset;
    QMap<Tile, int> unknown = countTiles(map.grid());
    for (const TileType &info : map.tiles().rows) {
        tileset.tiles.append(info.tile);
        unknown.remove(info.tile);
    }
    tileset.tiles += unknown.keys();
    if (map.grid().find(placedStartTile).isEmpty())
        tileset.tiles.removeOne(placedStartTile);
    return tileset;
}

QByteArray writeTmx(const Map &map, const QString &typeKey, const TmxTileset &tileset, const QString &pictureName)
{
    const Level &level = map.level;
    const Grid &grid = level.grid;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map",
                 {{"version", "1.8"},
                  {"tiledversion", "1.8.2"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", grid.width()},
                  {"height", grid.height()},
                  {"tilewidth", TmxTileset::cellPixels},
                  {"tileheight", TmxTileset::cellPixels},
                  {"infinite", 0},
                  {"nextlayerid", 2},
                  {"nextobjectid", 1}});
    writeProperties(
        xml,
        {{tmx::gameProperty, typeKey},
         {tmx::sizeProperty, QString("%1x%2").arg(grid.width()).arg(grid.height())},
         {tmx::rowsProperty, tmx::digestOf(grid)},
         {tmx::headerProperty, escapedLines(level.text, 0, level.rowOrigins.first().line)},
         {tmx::footerProperty, escapedLines(level.text, level.rowOrigins.last().line + 1, level.text.lineCount())}});
    writeTileset(xml, map, tileset, pictureName);
    writeLayer(xml, grid, tileset);
    xml.writeEndDocument();
    return bytes;
}

} // namespace tw
