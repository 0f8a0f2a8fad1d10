#include "editor/settings/picture_list.h"

#include "core/files/paths.h"
#include "core/files/picture_file.h"
#include "core/project/folder.h"
#include "core/settings/arcade.h"
#include "editor/render/icons.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"

#include <QDir>
#include <QPainter>

namespace tw {

namespace {

QStringList picturesIn(const QString &folder)
{
    return FolderListing::of(folder, {}, isPictureName).files;
}

QIcon thumbnailOf(const QString &path)
{
    const size_t stamp = FileSystem().stamp(FileSystem::Query::Content, path);
    const TileType type{.tile = U'…', .look = {.picture = {path, {}, stamp}, .anchor = Anchor::Middle}};
    QImage thumbnail = renderTile(type.tile, {{type}}, PictureList::thumbnailSize);
    QPainter painter(&thumbnail);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(thumbnail.rect(), chequeredBrush());
    painter.end();
    return QPixmap::fromImage(thumbnail);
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

bool PictureList::isAtHome(const QModelIndex &index) const
{
    const File &file = m_files[index.row()];
    return isArcadeName(file.name) || isInside(file.path, m_projectFolder);
}

QString PictureList::usualFolder() const
{
    QHash<QString, int> counts;
    QString usual = m_projectFolder + "/art";
    for (const File &file : m_files) {
        const QString folder = QFileInfo(file.path).path();
        if (!isArcadeName(file.name) && isInside(file.path, m_projectFolder) && ++counts[folder] > counts.value(usual))
            usual = folder;
    }
    return usual;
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
