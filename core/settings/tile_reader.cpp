#include "core/settings/tile_reader.h"

#include "core/text/yaml_edit.h"

#include <QDir>

namespace tw {

namespace {

class TileReader
{
public:
    TileReader(const SettingsSchema &schema, SettingsReader &reader) : m_schema(schema), m_reader(reader) {}

    TileType read(Tile tile, const YamlNode &entry)
    {
        TileType type = modelFor(tile, entry);
        if (type.isCustom())
            type.name = Message::verbatim(toString(tile));
        type.tile = tile;

        const auto readName = [&](const YamlNode &name) {
            if (!name.view().isEmpty())
                type.name = Message::verbatim(name.value());
        };
        const auto alreadyRead = [](const YamlNode &) {};
        m_reader.read(
            entry,
            {{"name", readName}, {"like", alreadyRead}, {"is", alreadyRead}, {"image", [&](const YamlNode &image) {
                                                                                  type.look.image = imagePath(image);
                                                                              }}});
        return type;
    }

private:
    static TileType custom(const Behaviour &behaviour, TileType::Origin origin = TileType::Origin::Project)
    {
        TileType type = TileType::of(0, behaviour);
        type.origin = origin;
        return type;
    }

    TileType unknown() const { return custom(*m_schema.behaviourFor(Behaviour::Role::Unknown)); }

    /// The row that the entry's other keys adjust.
    TileType modelFor(Tile tile, const YamlNode &entry)
    {
        if (const YamlNode like = entry.find(u"like"))
            return copyOf(like);
        if (const YamlNode is = entry.find(u"is"))
            return withBehaviour(is);

        const TileType *standard = m_schema.tiles.find(tile);
        if (standard && entry.find(u"name").view().isEmpty())
            return *standard;
        if (standard)
            m_reader.report(entry.keyNode().start(),
                            Message::tr("With a name alone, %1 is no longer “%2” but a decoration. Add “like: %3” to "
                                        "keep what it does, or “is: decoration” if that is meant.")
                                .arg(describeCharacter(tile))
                                .arg(standard->name)
                                .arg(YamlValue::text(toString(tile)).source()),
                            Severity::Warning);
        return custom(*m_schema.behaviourFor(Behaviour::Role::Decoration), TileType::Origin::Unstated);
    }

    TileType copyOf(const YamlNode &like)
    {
        const std::optional<Tile> tile = m_reader.characterOf(like);
        if (const TileType *standard = tile ? m_schema.tiles.find(*tile) : nullptr) {
            TileType type = *standard;
            type.origin = TileType::Origin::Project;
            return type;
        }
        if (tile)
            m_reader.report(
                like.start(),
                Message::tr("“like” must name a standard tile, and %1 is not one.").arg(describeCharacter(*tile)));
        return unknown();
    }

    TileType withBehaviour(const YamlNode &is)
    {
        const auto behaviour = std::ranges::find(m_schema.behaviours, is.value(), &Behaviour::id);
        if (behaviour != m_schema.behaviours.end())
            return custom(**behaviour);
        m_reader.report(is.start(), Message::tr("“is” must be “decoration” or “unknown”."));
        return unknown();
    }

    QString imagePath(const YamlNode &field)
    {
        QString path = QFileInfo(QFileInfo(m_reader.path()).dir(), field.value()).absoluteFilePath();
        const std::optional<Message> refusal = imageRefusal(m_reader.files(), path, field.value());
        if (!refusal)
            return path;
        m_reader.report(field.start(), *refusal);
        return {};
    }

    const SettingsSchema &m_schema;
    SettingsReader &m_reader;
};

} // namespace

void readTiles(const SettingsSchema &schema, SettingsReader &reader, const YamlNode &entries, TileTable &table)
{
    for (const YamlNode &entry : reader.entriesOf(entries)) {
        const std::optional<Tile> tile = reader.characterOf(entry.keyNode());
        if (!tile)
            continue;
        const TileType type = TileReader(schema, reader).read(*tile, entry);
        // A standard tile that is only adjusted keeps its place in the palette.
        const auto old = std::ranges::find(table.rows, *tile, &TileType::tile);
        if (old != table.rows.end() && !type.isCustom()) {
            *old = type;
            continue;
        }
        if (old != table.rows.end())
            table.rows.erase(old);
        table.rows.append(type);
    }
}

std::optional<Message> imageRefusal(const FileSystem &files, const QString &path, const QString &name)
{
    constexpr qint64 largestImageBytes = qint64(8) << 20;
    if (!files.hasFile(path))
        return Message::tr("There is no image file “%1”. The path starts from the folder of tilewright.yaml.")
            .arg(name);
    if (files.sizeOf(path) > largestImageBytes)
        return Message::tr("The image “%1” is larger than %2 MiB. Use a smaller one.")
            .arg(name)
            .arg(largestImageBytes >> 20);
    return std::nullopt;
}

} // namespace tw
