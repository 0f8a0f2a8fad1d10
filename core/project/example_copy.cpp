#include "core/project/example_copy.h"

#include "core/game/interfaces/side_files.h"
#include "core/project/folder.h"
#include "core/project/order/new_level.h"

#include <QDir>

namespace tw {

bool needsItsFolder(const Map &example)
{
    const SideFiles *sideFiles = example.game->sideFiles;
    const QList<Property> properties = example.headerFeatures().properties
        ? example.headerFeatures().properties->list(example, std::nullopt)
        : QList<Property>();
    return !example.settings.path.isEmpty() || nextLevelOf(example)
        || (sideFiles && sideFiles->ordinalOf(example.path, example.files()))
        || std::ranges::count(properties, Property::Kind::File, &Property::kind) > 0;
}

QString folderForCopyOf(const Map &example, const QString &folder)
{
    const FileSystem disk;
    if (disk.entries(folder).value_or(QList<FileSystem::Entry>()).isEmpty())
        return folder;
    const QString inside = QDir(folder).filePath(QFileInfo(example.path).dir().dirName());
    return disk.has(inside) ? freePathAfter(inside, disk) : inside;
}

Result<FileChanges> planCopyOf(const Map &example, const QString &folder)
{
    const QDir source = QFileInfo(example.path).dir();
    FileChanges changes;
    for (const QString &path : FolderListing::of(source.path()).files) {
        const auto text = FileSystem().read(path);
        if (!text)
            return text.failure().message;
        changes.append({.to = QDir(folder).filePath(source.relativeFilePath(path)), .after = *text});
    }
    return changes;
}

} // namespace tw
