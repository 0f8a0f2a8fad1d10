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

    const ProjectChoice &choice() const { return m_choice; }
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

/// The file in `folder` that has this name, whatever its case.
std::optional<QString> findIgnoringCase(const QString &folder, const QString &name);

} // namespace tw
