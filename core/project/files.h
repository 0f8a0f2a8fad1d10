#pragma once

#include "core/project/settings.h"
#include "core/text/file_io.h"

#include <QHash>

namespace tw {

/// What the user asked for, over what a project file says.
struct ProjectChoice
{
    std::optional<QString> file{}; ///< replaces the search; empty for no project file at all
    std::optional<Dialect> dialect{};
    QStringList ignored{};
};

/// Where maps and project files are found: on the disk, or in a tab with unsaved changes.
/// A plain value, so a worker thread can have its own.
class Files
{
public:
    Files() = default;
    explicit Files(ProjectChoice choice) : m_choice(std::move(choice)) {}

    /// From now on `path` reads as `text`.
    void overlay(const QString &path, const Text &text);
    Result<Text, ReadFailure> read(const QString &path) const;

    /// The settings for a map at `mapPath`, which is empty for an untitled one.
    Settings settingsFor(const QString &mapPath) const;

private:
    QString projectFileFor(const QString &mapPath) const;

    ProjectChoice m_choice;
    QHash<QString, Text> m_open;
};

/// One spelling for each file, whichever links lead to it.
QString identityOf(const QString &path);

/// The folder of `path` and those above it, nearest first, up to the root of its repository.
QStringList foldersAbove(const QString &path);

/// The regular file that a map at `mapPath` means by `name`: beside it, or from a folder above.
std::optional<QString> findFrom(const QString &mapPath, const QString &name);

/// Finds a folder's files by name, whatever their case. It lists the folder at most once.
class CaselessFolder
{
public:
    explicit CaselessFolder(QString path) : m_path(std::move(path)) {}

    std::optional<QString> find(const QString &name);
    /// Where that file is, or would be.
    QString pathOf(const QString &name);

private:
    QString m_path;
    std::optional<QHash<QString, QString>> m_entries; ///< by their case-folded names
};

/// A path that Qt cannot take for one of its resources, which start with a colon.
QString literalPath(const QString &path);
/// The path as it was before literalPath(), to show.
QString shownPath(const QString &path);

/// A shipped example, which has a name and neighbours but cannot be written or watched.
bool isExample(const QString &path);

/// Whether a map with this path has a file of its own: it is neither untitled nor an example.
bool isOnDisk(const QString &path);

} // namespace tw
