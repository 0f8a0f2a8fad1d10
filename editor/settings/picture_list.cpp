#include "editor/settings/picture_list.h"

#include "core/project/folder.h"
#include "core/settings/arcade.h"
#include "editor/render/icons.h"
#include "editor/render/sprites.h"

#include <QDir>
#include <QPixmapCache>

namespace tw {

namespace {

QStringList picturesIn(const QString &folder)
{
    static const QStringList suffixes{"png", "jpg", "jpeg", "xpm", "svg"};
    QStringList paths = FolderListing::of(folder, {}, mostFilesBrowsed).files;
    paths.removeIf(
        [](const QString &path) { return !suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive); });
    return paths;
}

QIcon thumbnailOf(const QString &path)
{
    const size_t stamp = FileSystem().stamp(FileSystem::Query::Content, path);
    const QString key = path + QString::number(stamp);
    QPixmap thumbnail;
    if (!QPixmapCache::find(key, &thumbnail)) {
        const TileType type{.tile = U'?', .look = {.picture = {path, {}, stamp}}, .box = {0, 1, 1, 2}};
        thumbnail = QPixmap::fromImage(renderTile(type.tile, {{type}}, PictureList::thumbnailSize));
        QPixmapCache::insert(key, thumbnail);
    }
    return thumbnail;
}

} // namespace

PictureList::PictureList(const QString &projectFolder, const QStringList &arcadeFolders, QObject *parent)
    : QAbstractListModel(parent), m_projectFolder(projectFolder)
{
    for (const QString &path : picturesIn(projectFolder))
        m_files.append({QDir(projectFolder).relativeFilePath(path), path});
    for (const QString &folder : arcadeFolders) {
        for (const QString &path : picturesIn(folder + "/images"))
            m_files.append({arcadePrefix.toString() + QDir(folder).relativeFilePath(path), path});
    }
}

QModelIndex PictureList::include(const QString &path)
{
    if (const auto listed = std::ranges::find(m_files, QDir::cleanPath(path), &File::path); listed != m_files.end())
        return index(int(listed - m_files.begin()));
    beginInsertRows({}, 0, 0);
    m_files.prepend({QDir(m_projectFolder).relativeFilePath(path), path});
    endInsertRows();
    return index(0);
}

QVariant PictureList::data(const QModelIndex &index, int role) const
{
    const File &file = m_files[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return printable(QFileInfo(file.path).completeBaseName());
    case Qt::DecorationRole:
        return thumbnailOf(file.path);
    case Qt::ToolTipRole:
        return asRichText(file.name);
    case NameRole:
        return file.name;
    case PathRole:
        return file.path;
    default:
        return {};
    }
}

} // namespace tw
