#include "core/formats/tmx/tmx.h"
#include "core/formats/tmx/tmx_properties.h"
#include "core/game/game.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace tw {
namespace {

using TileIds = std::vector<quint32>;

/// Inflates zlib or gzip data, and never past `size` bytes.
std::optional<QByteArray> inflated(QByteArray packed, qsizetype size)
{
    constexpr int anyHeader = MAX_WBITS + 32;
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = uInt(size);
    const bool isWhole =
        inflateInit2(&stream, anyHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

class TmxReader
{
public:
    TmxReader(const QByteArray &xml, MapType (*typeWithKey)(const QString &)) : m_xml(xml), m_typeWithKey(typeWithKey)
    {
    }

    Result<Converted> read()
    {
        if (!m_xml.readNextStartElement() || m_xml.name() != u"map")
            return Message::tr("This is not a Tiled map.");
        const QSize size(attribute("width").toInt(), attribute("height").toInt());
        if (size.isEmpty() || attribute("infinite") == u"1")
            return Message::tr("The Tiled map has no fixed size. Turn off “Infinite” in its properties.");
        if (const std::optional<Message> refusal = sizeRefusal(size))
            return *refusal;
        m_grid = Grid(size);
        readChildren();
        if (m_xml.hasError())
            return m_failure.value_or(Message::tr("The Tiled map is not valid XML at line %1: %2")
                                          .arg(m_xml.lineNumber())
                                          .arg(m_xml.errorString()));
        const MapType type = m_typeWithKey(m_properties.value(tmx::gameProperty));
        if (!type)
            return Message::tr(
                "This Tiled map was not exported by Tilewright, so the meaning of its tiles is not known.");
        if (m_layers == 0 && m_hasHiddenLayer)
            return Message::tr("Every tile layer of the Tiled map is hidden. Show the one that holds the level.");
        return assemble(type);
    }

private:
    QString attribute(const char *name) const { return m_xml.attributes().value(QLatin1String(name)).toString(); }

    void fail(const Message &message)
    {
        m_failure = message;
        m_xml.raiseError();
    }

    /// Tiled writes a map's properties before its tilesets.
    Alphabet alphabet() const
    {
        const MapType type = m_typeWithKey(m_properties.value(tmx::gameProperty));
        return type ? type.format->alphabet() : Alphabet::Characters;
    }

    void readChildren()
    {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"properties") {
                m_properties = readProperties({tmx::gameProperty, tmx::sizeProperty, tmx::rowsProperty,
                                               tmx::headerProperty, tmx::footerProperty});
            } else if (m_xml.name() == u"tileset") {
                readTileset();
            } else if (m_xml.name() == u"layer") {
                readLayer();
            } else {
                if (m_xml.name() != u"editorsettings")
                    m_notes.append(Message::tr("The layer “%1” is not a plain tile layer, and was left out.")
                                       .arg(attribute("name")));
                m_xml.skipCurrentElement();
            }
        }
    }

    /// Notes those that are not `ours`, since a level has no place for them.
    QHash<QString, QString> readProperties(const QStringList &ours)
    {
        QHash<QString, QString> properties;
        while (m_xml.readNextStartElement()) {
            const QString name = attribute("name");
            const QString value = attribute("value");
            const QString text = m_xml.readElementText(QXmlStreamReader::SkipChildElements);
            if (ours.contains(name))
                properties.insert(name, value.isEmpty() ? text : value);
            else if (m_lostProperties.size() < limits::diagnosticsPerCode && !m_lostProperties.contains(name))
                m_lostProperties.append(name);
        }
        return properties;
    }

    void readTileset()
    {
        const quint32 firstId = attribute("firstgid").toUInt();
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"properties") {
                readProperties({});
                continue;
            }
            const quint32 id = firstId + attribute("id").toUInt();
            while (m_xml.readNextStartElement()) {
                if (m_xml.name() != u"properties") {
                    m_xml.skipCurrentElement();
                    continue;
                }
                const QString name =
                    tmx::unescaped(readProperties({tmx::characterProperty}).value(tmx::characterProperty));
                const std::optional<Tile> tile = tileNamed(name, alphabet());
                if (tile && *tile != U'\n' && *tile != U'\r')
                    m_tiles.insert(id, *tile);
            }
        }
    }

    void readLayer()
    {
        const QString name = attribute("name");
        if (attribute("visible") == u"0" || (!attribute("opacity").isEmpty() && attribute("opacity").toDouble() == 0)) {
            m_hasHiddenLayer = true;
            m_notes.append(Message::tr("The layer “%1” is hidden, and was left out.").arg(name));
            return m_xml.skipCurrentElement();
        }
        if (attribute("offsetx").toDouble() != 0 || attribute("offsety").toDouble() != 0)
            m_notes.append(
                Message::tr("The offset of the layer “%1” was left out: its tiles keep their cells.").arg(name));
        if (++m_layers == 2)
            m_notes.append(Message::tr("The tile layers were merged into one."));

        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"properties")
                readProperties({});
            else if (m_xml.name() == u"data")
                readCells();
            else
                m_xml.skipCurrentElement();
        }
    }

    void readCells()
    {
        // The highest bits of an id say how the tile is flipped.
        constexpr quint32 idBits = 0x0fffffff;
        // A few kilobytes can inflate to a whole layer.
        constexpr qint64 mostCells = 4 * limits::cells;
        m_cellsRead += cellCount();
        if (m_cellsRead > mostCells)
            return fail(Message::tr("The layers of the Tiled map have more than %1 cells in all, which is the limit.")
                            .arg(mostCells));
        const TileIds ids = readData();
        if (!m_xml.hasError() && std::ssize(ids) != cellCount())
            return fail(Message::tr("A layer of the Tiled map is damaged: it does not have one tile for each cell."));
        for (int index = 0; index < sizeOf(ids) && !m_xml.hasError(); ++index) {
            const quint32 id = ids[size_t(index)] & idBits;
            if (id != 0 && !m_tiles.contains(id))
                return fail(Message::tr("Tile %1 of the Tiled map has no “character” property in an embedded tileset.")
                                .arg(id));
            if (id != 0)
                m_grid.set({index % m_grid.width(), index / m_grid.width()}, m_tiles[id]);
            m_flippedTiles += int(id != ids[size_t(index)]);
        }
    }

    qsizetype cellCount() const { return qsizetype(m_grid.width()) * m_grid.height(); }

    TileIds readData()
    {
        const QString encoding = attribute("encoding");
        const QString compression = attribute("compression");
        TileIds ids;
        if (encoding.isEmpty()) {
            for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement())
                ids.push_back(attribute("gid").toUInt());
        } else if (encoding == u"csv") {
            const QString text = m_xml.readElementText();
            for (const QStringView id : QStringView(text).tokenize(u','))
                ids.push_back(id.trimmed().toUInt());
        } else if (encoding == u"base64" && QStringList{"", "zlib", "gzip"}.contains(compression)) {
            QByteArray bytes = QByteArray::fromBase64(m_xml.readElementText().toLatin1());
            if (!compression.isEmpty())
                bytes = inflated(bytes, cellCount() * 4).value_or(QByteArray());
            ids.resize(size_t(bytes.size() / 4));
            if (!ids.empty())
                qFromLittleEndian<quint32>(bytes.constData(), std::ssize(ids), ids.data());
        } else {
            fail(Message::tr("The layer format “%1” cannot be read. In Tiled's map properties, choose CSV.")
                     .arg((encoding + ' ' + compression).trimmed()));
        }
        return ids;
    }

    QStringList linesOf(const char *property) const
    {
        QStringList lines = m_properties.value(property).split('\n');
        if (lines.last().isEmpty())
            lines.removeLast();
        for (QString &line : lines)
            line = tmx::unescaped(line).remove('\r').remove('\n');
        return lines;
    }

    Converted assemble(MapType type)
    {
        const Level plain = mapOf(type, type.format->compose(m_grid)).level;
        Text text = plain.text;
        if (!plain.rowOrigins.isEmpty()) {
            const QStringList header = linesOf(tmx::headerProperty);
            const QStringList footer = linesOf(tmx::footerProperty);
            if (!canEncode((header + footer).join(' '), text.encoding()))
                text = text.asUtf8();
            const int end = plain.rowOrigins.last().line + 1;
            text.replace(end, text.lineCount() - end, footer);
            text.replace(0, plain.rowOrigins.first().line, header);
        }
        if (!m_lostProperties.isEmpty())
            m_notes.append(Message::tr("These properties were added in Tiled, and were left out: %1.")
                               .arg(m_lostProperties.join(", ")));
        if (m_flippedTiles > 0)
            m_notes.append(Message::tr("The flip or turn of %n tile(s) was left out.", nullptr, m_flippedTiles));

        Map map = mapOf(type, text);
        if (m_properties.value(tmx::sizeProperty) != QString("%1x%2").arg(m_grid.width()).arg(m_grid.height())) {
            m_notes.append(Message::tr("The map was resized in Tiled. Check any coordinates in its header."));
            if (const Result<Text> resized = type.format->write(map.level, {.reshape = Reshape{m_grid.size()}}))
                map = map.withText(*resized);
            map = fixed(map, [](const Diagnostic &diagnostic) {
                return diagnostic.code == codes::rowCount || diagnostic.code == codes::rowTooLong;
            });
        }
        return {map, m_notes, m_properties.value(tmx::rowsProperty)};
    }

    QXmlStreamReader m_xml;
    MapType (*m_typeWithKey)(const QString &) = nullptr;
    std::optional<Message> m_failure;
    QHash<QString, QString> m_properties;
    QHash<quint32, Tile> m_tiles;
    Grid m_grid;
    int m_layers = 0;
    bool m_hasHiddenLayer = false;
    int m_flippedTiles = 0;
    QStringList m_lostProperties;
    qint64 m_cellsRead = 0;
    QList<Message> m_notes;
};

} // namespace

bool isOurTmx(const QByteArray &xml)
{
    return xml.contains(QByteArray("name=\"") + tmx::gameProperty + '"');
}

Result<Converted> readTmx(const QByteArray &xml, MapType (*typeWithKey)(const QString &))
{
    return TmxReader(xml, typeWithKey).read();
}

} // namespace tw
