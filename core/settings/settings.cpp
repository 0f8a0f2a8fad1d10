#include "core/settings/settings.h"

#include "core/files/paths.h"
#include "core/settings/picture_reader.h"
#include "core/settings/settings_reader.h"
#include "core/settings/tile_reader.h"

#include <QDir>

namespace tw {

namespace {

QString projectFileFor(const QString &mapPath, const LoadContext &context)
{
    const Overrides &overrides = context.overrides;
    if (overrides.projectFile || (mapPath.isEmpty() && overrides.untitledFolder.isEmpty()))
        return overrides.projectFile.value_or(QString());
    for (const QString &folder : ancestorsOf(mapPath.isEmpty() ? overrides.untitledFolder + "/untitled" : mapPath)) {
        if (QString path = QDir(folder).filePath(Settings::fileName); context.files.hasFile(path))
            return path;
    }
    return {};
}

class ProjectReader
{
public:
    ProjectReader(const SettingsSchema &schema, const LoadContext &context, Settings &settings)
        : m_schema(schema), m_settings(settings), m_reader(context.files, settings.path),
          m_pictures(m_reader, context.overrides.arcadeFolder)
    {
    }

    void read()
    {
        const auto text = m_reader.files().read(m_settings.path);
        if (const auto root = YamlNode::parse(text ? text->lines() : QStringList()))
            m_reader.read(*root, m_schema.isAdjustable() ? sharedFields() + gameFields() : sharedFields());
        else
            m_reader.report(root.failure().place,
                            Message::tr("This is not valid YAML: %1.").arg(root.failure().message));
        if (!text)
            m_reader.report({}, text.failure().message);

        if (m_settings.usesArcadeArt)
            applyArcadeArt();
        std::ranges::stable_sort(m_settings.tiles.rows, {},
                                 [&](const TileType &type) { return size_t(m_paletteOrder.indexOf(type.tile)); });
        m_settings.missesArcade = m_pictures.missesArcade();
        m_settings.mistakes = m_reader.mistakes();
    }

private:
    SettingsReader::Fields sharedFields()
    {
        const auto readIgnored = [this](const YamlNode &list) {
            for (const YamlNode &code : m_reader.itemsOf(list))
                m_settings.ignored.insert(code.value(), code.start());
        };
        return {{"ignore", readIgnored},
                {"exclude", [this](const YamlNode &list) { m_settings.excluded += m_reader.wordsOf(list); }},
                {"levels", [this](const YamlNode &list) { readLevels(list); }},
                {"command", [this](const YamlNode &list) { readCommand(list); }}};
    }

    void readLevels(const YamlNode &list)
    {
        for (const YamlNode &level : m_reader.itemsOf(list)) {
            m_settings.levels.append(m_reader.resolve(level.value()));
            if (!m_reader.files().hasFile(m_settings.levels.last()))
                m_reader.report(
                    level.start(),
                    Message::tr("There is no level “%1”. The path starts from the folder of tilewright.yaml.")
                        .arg(level.value()));
        }
    }

    void readCommand(const YamlNode &list)
    {
        if (list.isScalar() && list.view().contains(' '))
            m_reader.report(
                list.start(),
                Message::tr("No shell runs the command, so write its words as a list: [python3, main.py]."));
        else
            m_settings.command = m_reader.wordsOf(list);
    }

    void applyArcadeArt()
    {
        for (TileType &type : m_settings.tiles.rows) {
            const QStringList names = m_schema.arcadeArt.value(type.like);
            if (type.look.picture || names.isEmpty())
                continue;
            type.look.picture = m_pictures.arcadeImage(names.first());
            if (!type.look.activePicture && names.size() > 1)
                type.look.activePicture = m_pictures.arcadeImage(names.last());
            if (type.look.scale == 0)
                type.look.scale = 50;
        }
    }

    SettingsReader::Fields gameFields()
    {
        SettingsReader::Fields fields{
            {"game", [this](const YamlNode &word) { m_reader.choiceOf(word, {m_schema.game}); }},
            {"art",
             [this](const YamlNode &word) {
                 m_settings.usesArcadeArt = m_reader.choiceOf(word, {"tilewright", "arcade"}) == 1;
             }},
            {"objects", [this](const YamlNode &list) { m_settings.objects += m_reader.wordsOf(list); }},
            {"palette", [this](const YamlNode &order) { m_paletteOrder = m_reader.charactersOf(order); }},
            {"tiles",
             [this](const YamlNode &tiles) { readTiles(m_schema, m_reader, m_pictures, tiles, m_settings.tiles); }}};
        for (const ParameterGroup &group : m_schema.groups) {
            const SettingsReader::Fields parameters = m_reader.fieldsFor(group.parameters, m_settings.values);
            if (group.key.isEmpty())
                fields += parameters;
            else
                fields.append(
                    {group.key, [this, parameters](const YamlNode &node) { m_reader.read(node, parameters); }});
        }
        return fields;
    }

    const SettingsSchema &m_schema;
    Settings &m_settings;
    SettingsReader m_reader;
    PictureReader m_pictures;
    QList<Tile> m_paletteOrder; ///< the tiles that it leaves out come last
};

} // namespace

const Behaviour *SettingsSchema::behaviourFor(Behaviour::Role role) const
{
    const auto behaviour = std::ranges::find(behaviours, role, &Behaviour::role);
    return behaviour == behaviours.end() ? nullptr : *behaviour;
}

bool Settings::excludes(const QString &mapPath) const
{
    if (excluded.isEmpty())
        return false;
    const QString relative = QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(mapPath).absoluteFilePath());
    return std::ranges::any_of(excluded, [&](const QString &glob) { return matchesGlob(glob, relative); });
}

Settings loadSettings(const SettingsSchema &schema, const QString &mapPath, const LoadContext &context)
{
    Settings settings{.path = projectFileFor(mapPath, context), .tiles = schema.tiles};
    if (!settings.path.isEmpty())
        ProjectReader(schema, context, settings).read();

    for (const QString &code : context.overrides.ignored)
        settings.ignored.insert(code, {});
    for (const ParameterGroup &group : schema.groups) {
        for (const Parameter *parameter : group.parameters) {
            if (const auto word = context.overrides.parameters.find(parameter->key);
                word != context.overrides.parameters.end())
                settings.values.set(*parameter, *parameter->parse(*word));
        }
    }
    return settings;
}

} // namespace tw
