#include "core/project/order/link_spelling.h"

#include "core/files/copying.h"
#include "core/files/paths.h"

#include <QDir>

namespace tw {

std::optional<LinkSpelling> LinkSpelling::of(const Map &map)
{
    const std::optional<NextLevel> link = ownNextLevelOf(map);
    if (!link || !link->path)
        return std::nullopt;
    LinkSpelling spelling = of(map, link->name, {});
    for (const YamlNode &entry : map.level.header.children()) {
        if (entry.view() == link->name)
            spelling.m_entry = entry;
    }
    return spelling;
}

LinkSpelling LinkSpelling::of(const Map &map, const QString &name, const QString &usualBase)
{
    const QString portable = QString(name).replace('\\', '/');
    const QStringList folders = foldersAbove(map.files(), map.path);
    const auto base = std::ranges::find_if(
        folders, [&](const QString &folder) { return map.files().hasFile(QDir(folder).filePath(portable)); });
    LinkSpelling spelling;
    spelling.m_base = base == folders.end() ? usualBase : *base;
    spelling.m_startsWithDot = portable.startsWith("./");
    spelling.m_usesBackslashes = portable != name;
    return spelling;
}

Result<Edit> LinkSpelling::linkingEdit(const Map &level, const QString &name) const
{
    Result<Edit> edit = level.headerFeatures().setNextLevel(level, name);
    if (edit && m_entry && !ownNextLevelOf(level) && !name.isEmpty()) {
        YamlChange &change = edit->header.first();
        change.value = change.value.quotedLike(m_entry);
        if (!level.level.header.find(std::get<QString>(change.path.first())))
            change.path = {m_entry.key()};
    }
    return edit;
}

QString LinkSpelling::nameOf(const QString &to, const QString &from, const FileSystem &files) const
{
    const QStringList folders = foldersAbove(files, from);
    QString name = QDir(folders.contains(m_base) ? m_base : folders.first()).relativeFilePath(to);
    if (m_startsWithDot && !name.startsWith("../"))
        name.prepend("./");
    return m_usesBackslashes ? name.replace('/', '\\') : name;
}

Result<QString> adoptFile(const Map &map, const QString &file, const QStringList &others)
{
    if (!isOnDisk(map.path))
        return Message::tr("This is kept in a file beside the map, so the map must be saved first.");
    const FileSystem &files = map.files();
    const QString ownFolder = QFileInfo(map.path).path();
    const auto isFound = [&](const QString &name) { return findFrom(files, map.path, name).has_value(); };
    const auto found = std::ranges::find_if(others, isFound);
    const QString model = found == others.end() ? others.value(0, "./") : *found;

    // A game is run from the root of its project.
    QString root = ownFolder;
    if (!map.settings.path.isEmpty())
        root = QFileInfo(map.settings.path).absolutePath();
    else if (const std::optional<QString> repository = repositoryOf(files, ownFolder))
        root = *repository;
    else if (const QString parent = QFileInfo(ownFolder).path(); parent != QDir::homePath() && isInside(file, parent))
        root = isInside(file, ownFolder) ? ownFolder : parent;
    const LinkSpelling spelling = LinkSpelling::of(map, model, root);

    const QString modelPath = findFrom(files, map.path, model).value_or(QDir(root).filePath("textures/file"));
    const QString home = QFileInfo(modelPath).path();
    const bool isAtHome = isInside(file, root) || isInside(file, home) || isInside(file, spelling.base());
    const Result<QString> path = isAtHome ? file : copyIntoFolder(file, home);
    return path ? spelling.nameOf(*path, map.path, files) : path;
}

std::optional<Edit> linkKeepingEdit(const Map &map, const QString &newPath)
{
    const std::optional<LinkSpelling> spelling = isOnDisk(map.path) ? LinkSpelling::of(map) : std::nullopt;
    if (!spelling)
        return std::nullopt;
    const NextLevel link = *ownNextLevelOf(map);
    if (findFrom(map.files(), newPath, link.name) == link.path)
        return std::nullopt;
    const Result<Edit> edit =
        map.headerFeatures().setNextLevel(map, spelling->nameOf(*link.path, newPath, map.files()));
    return edit ? std::optional(*edit) : std::nullopt;
}

} // namespace tw
