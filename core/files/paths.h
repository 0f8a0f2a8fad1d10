#pragma once

#include "core/files/file_system.h"

#include <QHash>

namespace tw {

/// The folder of `path` and all those above it, nearest first.
QStringList ancestorsOf(const QString &path);

/// The same, but only up to the root of its repository.
QStringList foldersAbove(const FileSystem &files, const QString &path);

/// The root of the git repository that holds this folder, if one does. A home folder does not count as one.
std::optional<QString> repositoryOf(const FileSystem &files, const QString &folder);

/// Whether `path` lies in or below `folder`, by their spelling alone.
bool isInside(const QString &path, const QString &folder);

/// The regular file that a map at `mapPath` means by `name`: beside it, or from a folder above.
std::optional<QString> findFrom(const FileSystem &files, const QString &mapPath, const QString &name);

/// Whether findFrom() found `path` by that name only because this system ignores letter case.
bool differsInCase(const QString &name, const QString &path);

/// Finds a folder's files by name, whatever their case. It lists the folder at most once.
class CaselessFolder
{
public:
    CaselessFolder(FileSystem files, QString path) : m_files(std::move(files)), m_path(std::move(path)) {}

    std::optional<QString> find(const QString &name);
    /// Where that file is, or would be.
    QString pathOf(const QString &name);

private:
    FileSystem m_files;
    QString m_path;
    std::optional<QHash<QString, QString>> m_entries; ///< by their case-folded names
};

/// Whether the glob matches `path`, a folder above it, or, if it has no slash, any one name in it. A slash at
/// its start ties it to the start of a relative path.
bool matchesGlob(const QString &glob, const QString &path);

/// A glob that matches only this path, from the folder of a project file.
QString globOf(const QString &relativePath);

/// A path that Qt cannot take for one of its resources, which start with a colon.
QString literalPath(const QString &path);
/// The path as it was before literalPath(), to show.
QString shownPath(const QString &path);

/// A shipped example, which has a name and neighbours but cannot be written or watched.
bool isExample(const QString &path);

/// Whether a map with this path has a file of its own: it is neither untitled nor an example.
bool isOnDisk(const QString &path);

} // namespace tw
