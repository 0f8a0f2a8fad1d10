#include "core/project/link_spelling.h"

#include "core/files/paths.h"

#include <QDir>

namespace tw {

std::optional<LinkSpelling> LinkSpelling::of(const Map &map)
{
    const std::optional<NextLevel> link = ownNextLevelOf(map);
    if (!link || !link->path)
        return std::nullopt;
    const QString name = QString(link->name).replace('\\', '/');
    const QStringList folders = foldersAbove(map.files(), map.path);
    const auto base = std::ranges::find(
        folders, *link->path, [&](const QString &folder) { return QDir::cleanPath(QDir(folder).filePath(name)); });
    LinkSpelling spelling;
    spelling.m_base = base == folders.end() ? QString() : *base;
    spelling.m_startsWithDot = name.startsWith("./");
    spelling.m_usesBackslashes = name != link->name;
    return spelling;
}

QString LinkSpelling::nameOf(const QString &to, const QString &from, const FileSystem &files) const
{
    const QStringList folders = foldersAbove(files, from);
    QString name = QDir(folders.contains(m_base) ? m_base : folders.first()).relativeFilePath(to);
    if (m_startsWithDot && !name.startsWith("../"))
        name.prepend("./");
    return m_usesBackslashes ? name.replace('/', '\\') : name;
}

std::optional<Edit> linkKeepingEdit(const Map &map, const QString &newPath)
{
    const std::optional<LinkSpelling> spelling = isOnDisk(map.path) ? LinkSpelling::of(map) : std::nullopt;
    if (!spelling)
        return std::nullopt;
    const NextLevel link = *ownNextLevelOf(map);
    if (findFrom(map.files(), newPath, link.name) == link.path)
        return std::nullopt;
    const Result<Edit> edit = map.game->campaign.setNextLevel(map, spelling->nameOf(*link.path, newPath, map.files()));
    return edit ? std::optional(*edit) : std::nullopt;
}

} // namespace tw
