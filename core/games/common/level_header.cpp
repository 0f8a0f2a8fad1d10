#include "core/games/common/level_header.h"

#include "core/files/paths.h"
#include "core/files/picture_file.h"
#include "core/games/common/wiring_keys.h"
#include "core/settings/built_in_art.h"

#include <QDir>

namespace tw::common {
namespace {

/// How the user's game expects a next map to be named.
struct NextMapStyle
{
    QString key = keys::nextMap.toString();
    QString prefix;
};

QStringList neighbourMaps(const Map &map)
{
    QStringList names;
    const auto entries = map.path.isEmpty() ? std::nullopt : map.files().entries(QFileInfo(map.path).path());
    for (const FileSystem::Entry &entry : entries.value_or(QList<FileSystem::Entry>())) {
        if (!entry.isFolder && entry.name.endsWith(".txt", Qt::CaseInsensitive))
            names.append(entry.name);
    }
    return names;
}

std::optional<NextMapStyle> styleIn(const YamlNode &header)
{
    const YamlNode entry = keys::find(header, keys::nextMap);
    if (!entry)
        return std::nullopt;
    return NextMapStyle{entry.key(), entry.value().left(entry.value().lastIndexOf('/') + 1)};
}

NextMapStyle nextMapStyle(const Map &map)
{
    if (const std::optional<NextMapStyle> own = styleIn(map.level.header))
        return *own;
    for (const YamlNode &header : neighbourHeaders(map)) {
        if (const std::optional<NextMapStyle> style = styleIn(header))
            return *style;
    }
    return {};
}

Property nextMapProperty(const Map &map)
{
    Property property{keys::nextMap.toString(), Message::tr("Next map"), Property::Kind::Text,
                      keys::find(map.level.header, keys::nextMap).value()};
    const QString prefix = nextMapStyle(map).prefix;
    for (const QString &name : neighbourMaps(map)) {
        // The prefix is right only if it leads back to this folder.
        const QString value = prefix.isEmpty() || findFrom(map.files(), map.path, prefix + name) ? prefix + name : name;
        property.choices.append({value, Message::verbatim(value)});
    }
    return property;
}

} // namespace

QList<YamlNode> neighbourHeaders(const Map &map)
{
    constexpr int mostNeighbours = 30;
    constexpr qint64 headBytes = 8192;
    const QFileInfo own(map.path);
    QList<YamlNode> headers;
    for (const QString &name : neighbourMaps(map).mid(0, mostNeighbours)) {
        if (name != own.fileName())
            headers.append(
                map.format->read(*Text::fromBytes(map.files().head(own.dir().filePath(name), headBytes)), nullptr)
                    .header);
    }
    return headers;
}

std::optional<NextLevel> nextMapOf(const Map &map)
{
    const YamlNode entry = keys::find(map.level.header, keys::nextMap);
    if (entry.isNull())
        return std::nullopt;
    return NextLevel{entry.value(), findFrom(map.files(), map.path, entry.value())};
}

Result<Edit> setNextMap(const Map &map, const QString &name)
{
    return setLevelProperty(map, keys::nextMap.toString(), name);
}

void checkNextMap(const Map &map, Diagnostics &found)
{
    const std::optional<NextLevel> nextLevel = nextMapOf(map);
    if (!nextLevel)
        return;
    const Place place{keys::find(map.level.header, keys::nextMap).start()};
    if (!nextLevel->path && !map.path.isEmpty()) {
        found.add({codes::nextMapNotFound, place,
                   Message::tr("There is no file “%1” beside this map or in a folder above it. Check its name.")
                       .arg(nextLevel->name)});
    } else if (nextLevel->path && differsInCase(nextLevel->name, *nextLevel->path)) {
        found.add({codes::nextMapCase, place,
                   Message::tr("“%1” differs from the file's name in its capitals, so it is not found on Linux.")
                       .arg(nextLevel->name)});
    }
}

QString levelNameOf(const Map &map)
{
    return keys::find(map.level.header, keys::name).value();
}

void applyLevelBackground(Map &map)
{
    const QString word = keys::find(map.level.header, keys::background).value();
    if (const std::optional<Background> named = backgroundNamed(word)) {
        map.settings.tiles.chosenBackground = named;
    } else if (const std::optional<QString> path =
                   isPictureName(word) ? findFrom(map.files(), map.path, word) : std::nullopt) {
        const Picture picture{*path, {}, map.files().stamp(FileSystem::Query::Content, *path)};
        map.settings.tiles.chosenBackground = Background{.picture = picture};
    }
}

QList<Property> levelProperties(const Map &map)
{
    const auto entry = [&](QStringView key, const Message &label, Property::Kind kind) {
        const YamlNode node = keys::find(map.level.header, key);
        if (node && !node.isScalar())
            return Property::of(node);
        return Property{keys::spelling(map.level.header, key), label, kind, node.value()};
    };
    QList<Property> properties{entry(keys::name, Message::tr("Name"), Property::Kind::Text),
                               entry(keys::background, Message::tr("Background"), Property::Kind::Background),
                               nextMapProperty(map)};
    for (const Property &own : ownProperties(map)) {
        if (!keys::means(own.key, keys::name) && !keys::means(own.key, keys::background))
            properties.append(own);
    }
    return properties;
}

QList<Property> ownProperties(const Map &map)
{
    QList<Property> properties;
    constexpr int mostProperties = 100;
    for (const YamlNode &entry : map.level.header.children()) {
        if (!keys::isRead(entry.key()) && properties.size() < mostProperties)
            properties.append(Property::of(entry));
    }
    return properties;
}

Result<Edit> setLevelProperty(const Map &map, const QString &key, const QString &value)
{
    const bool isNextMap = keys::means(key, keys::nextMap);
    if (keys::isRead(key) && !isNextMap)
        return Message::tr("“%1” is written by the editor as you resize and wire the map.").arg(key);
    YamlChange change = Property::change(map.level.header, isNextMap ? nextMapStyle(map).key : key, value);
    change.value.isText |= isNextMap || keys::means(key, keys::name) || keys::means(key, keys::background);
    return Edit{.header = {change}};
}

} // namespace tw::common
