#include "core/game/interfaces/side_files.h"

#include "core/files/paths.h"

#include <QDir>

namespace tw {

QStringList SideFiles::campaignIn(const QString &folder, const FileSystem &files) const
{
    QStringList paths;
    if (const auto campaign = files.read(pathIn(folder, Kind::Campaign, files))) {
        for (CaselessFolder beside(files, folder); const QString &name : levels(*campaign))
            paths.append(beside.pathOf(name));
    }
    return paths;
}

std::optional<int> SideFiles::ordinalOf(const QString &levelPath, const FileSystem &files) const
{
    const QFileInfo level(levelPath);
    const auto campaign = files.read(pathIn(level.path(), Kind::Campaign, files));
    const QStringList names = campaign ? levels(*campaign) : QStringList();
    const auto listed = std::ranges::find_if(
        names, [&](const QString &name) { return name.compare(level.fileName(), Qt::CaseInsensitive) == 0; });
    return listed == names.end() ? std::nullopt : std::optional(int(listed - names.begin()));
}

} // namespace tw
