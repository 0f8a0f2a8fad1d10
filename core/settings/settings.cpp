#include "core/settings/settings.h"

#include "core/files/paths.h"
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

SettingsReader::Fields topLevelFields(const SettingsSchema &schema, SettingsReader &reader, Settings &settings)
{
    SettingsReader::Fields fields{
        {"ignore",
         [&](const YamlNode &list) {
             for (const YamlNode &code : reader.itemsOf(list))
                 settings.ignored.insert(code.value(), code.start());
         }},
        {"exclude", [&](const YamlNode &list) { settings.excluded += reader.wordsOf(list); }}};
    if (!schema.isAdjustable())
        return fields;

    fields.append({"tiles", [&](const YamlNode &tiles) { readTiles(schema, reader, tiles, settings.tiles); }});
    for (const ParameterGroup &group : schema.groups) {
        const SettingsReader::Fields parameters = reader.fieldsFor(group.parameters, settings.values);
        if (group.key.isEmpty())
            fields += parameters;
        else
            fields.append({group.key, [&reader, parameters](const YamlNode &node) { reader.read(node, parameters); }});
    }
    return fields;
}

void readProjectFile(const SettingsSchema &schema, const FileSystem &files, Settings &settings)
{
    SettingsReader reader(files, settings.path);
    const auto text = files.read(settings.path);
    if (const auto root = YamlNode::parse(text ? text->lines() : QStringList()))
        reader.read(*root, topLevelFields(schema, reader, settings));
    else
        reader.report(root.failure().place, Message::tr("This is not valid YAML: %1.").arg(root.failure().message));
    if (!text)
        reader.report({}, text.failure().message);
    settings.mistakes = reader.mistakes();
}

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
        readProjectFile(schema, context.files, settings);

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
