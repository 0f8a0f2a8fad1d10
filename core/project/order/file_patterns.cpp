#include "core/project/order/file_patterns.h"

#include "core/files/address.h"
#include "core/files/paths.h"
#include "core/game/game.h"
#include "core/settings/project_claim.h"
#include "core/settings/settings_edit.h"
#include "core/settings/settings_reader.h"
#include "core/text/source/lexer.h"

#include <QDir>

namespace tw {

namespace {

QList<YamlListItem> itemsOf(const YamlNode &list)
{
    if (list.isScalar() && !list.isNull())
        return {{list.value()}};
    QList<YamlListItem> items;
    for (const YamlNode &item : list.children())
        items.append({item.value(), item.indexInParent()});
    return items;
}

/// Returns whether any item was for that path alone.
bool renameIn(QList<YamlListItem> &items, const QString &from, const QString &to)
{
    bool isFound = false;
    for (YamlListItem &item : items) {
        const bool isBareName = item.value == QFileInfo(from).fileName();
        if (item.value == globOf(from) || item.value == from || isBareName) {
            item.value = isBareName && !to.contains('/') ? globOf(to).sliced(1) : globOf(to);
            isFound = true;
        }
    }
    return isFound;
}

QString sharedStartOf(const QStringList &paths)
{
    QString start = paths.first();
    for (const QString &path : paths)
        start.truncate(std::ranges::mismatch(start, path).in1 - start.begin());
    // "level1" may be followed by "level2".
    while (!start.isEmpty() && start.back().isDigit())
        start.chop(1);
    return start;
}

/// For paths of one folder and one suffix.
QStringList patternsForGroup(const QStringList &paths, const QStringList &others)
{
    const QFileInfo first(paths.first());
    const QString ending = first.suffix().isEmpty() ? QString() : '.' + first.suffix();
    const QString folder = paths.first().left(paths.first().lastIndexOf('/') + 1);
    QStringList tried{globOf(folder) + '*' + ending, globOf(sharedStartOf(paths)) + '*' + ending};
    // With no suffix, "*" would take folders in too.
    if (ending.isEmpty())
        tried.removeFirst();
    if (paths.size() == 1 && source::languageOf(paths.first()))
        tried.clear();
    for (const QString &glob : std::as_const(tried)) {
        const auto isMatched = [&](const QString &path) { return matchesGlob(glob, path); };
        if (std::ranges::all_of(paths, isMatched) && std::ranges::none_of(others, isMatched))
            return {glob};
    }
    QStringList names;
    std::ranges::transform(paths, std::back_inserter(names), globOf);
    return names;
}

} // namespace

Result<FileChanges> planExclusion(const QString &projectFile, const QStringList &levels, bool areExcluded)
{
    const FileSystem disk;
    const bool exists = disk.has(projectFile);
    const auto before = exists ? disk.read(projectFile) : Text();
    if (!before)
        return before.failure().message;
    const auto root = YamlNode::parse(before->lines());
    QList<YamlListItem> patterns = root ? itemsOf(findCaseless(*root, u"exclude")) : QList<YamlListItem>();
    for (const QString &level : levels) {
        const QString name = Settings{.path = projectFile}.nameOf(level);
        const QString own = Address::of(name) ? name : globOf(name);
        if (!areExcluded)
            patterns.removeIf([&](const YamlListItem &item) { return item.value == own || item.value == name; });
        const auto other =
            std::ranges::find_if(patterns, [&](const YamlListItem &item) { return matchesPattern(item.value, name); });
        if (areExcluded && other == patterns.end())
            patterns.append({own});
        else if (!areExcluded && other != patterns.end())
            return Message::tr("“%1” is excluded with others, by “%2”. Change that in Game Settings.")
                .arg(name)
                .arg(other->value);
    }
    const Result<Text> after = rearrangeSettingsList(*before, "exclude", patterns);
    if (!after)
        return after.failure();
    return FileChanges{{exists ? projectFile : QString(), projectFile, *before, *after}};
}

Result<Text> withPatternsFollowing(const Text &projectFile, const Map &level, const QString &path, bool isMoving)
{
    const auto root = YamlNode::parse(projectFile.lines());
    if (!root)
        return projectFile;
    const QDir folder = QFileInfo(level.settings.path).absoluteDir();
    const QString from = folder.relativeFilePath(level.path);
    const QString to = folder.relativeFilePath(path);

    Result<Text> text = projectFile;
    if (QList<YamlListItem> excluded = itemsOf(findCaseless(*root, u"exclude"));
        isMoving && renameIn(excluded, from, to))
        text = rearrangeSettingsList(*text, "exclude", excluded);
    if (!text || !level.format->isOwnGrid())
        return text;

    QList<YamlListItem> files = itemsOf(findCaseless(*root, u"files"));
    if (!findCaseless(*root, u"files")) {
        for (const QString &glob : defaultGlobs(level.format->alphabet()))
            files.append({glob});
    }
    if (std::ranges::any_of(files, [&](const YamlListItem &item) { return matchesGlob(item.value, to); }))
        return text;
    if (!isMoving || !renameIn(files, from, to))
        files.append({globOf(to)});
    return rearrangeSettingsList(*text, "files", files);
}

QStringList patternsMatching(const QStringList &levels, const QStringList &others, const QString &folder)
{
    const QDir root(folder);
    QMap<std::pair<QString, QString>, QStringList> groups;
    for (const QString &level : levels)
        groups[{QFileInfo(level).path(), QFileInfo(level).suffix()}].append(root.relativeFilePath(level));
    QHash<QString, QStringList> othersByFolder;
    for (const QString &other : others)
        othersByFolder[QFileInfo(other).path()].append(root.relativeFilePath(other));

    QStringList patterns;
    for (const auto &[key, paths] : groups.asKeyValueRange())
        patterns += patternsForGroup(paths, othersByFolder.value(key.first));
    return patterns;
}

} // namespace tw
