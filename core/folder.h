#pragma once

#include "core/game/rules.h"

namespace tw {

/// How far the editor looks into a folder, which may be somebody's whole home.
inline constexpr qsizetype mostFilesBrowsed = 3000;

/// The files in and below a folder, in a stable order. Hidden folders and virtual environments are
/// passed over, and no folder is entered twice.
struct FolderListing
{
    QStringList files;
    QStringList unreadableFolders;

    static FolderListing of(const QString &folder, qsizetype mostFiles = std::numeric_limits<qsizetype>::max());
};

/// Whether a file that a folder search came upon is something else than a map, rather than a
/// broken one. An empty or binary file with a map's suffix may be a map that got damaged.
bool isPlainlyOther(const Map &map);

struct FolderEntry
{
    QString path;
    int errors = 0;
    int warnings = 0;
    std::optional<NextLevel> nextLevel;
};

/// The first few hundred levels of a folder. Each is followed by the one that it leads to.
QList<FolderEntry> scanFolder(const QString &folder, const Files &files, const std::atomic_bool &cancelled);

} // namespace tw
