#pragma once

#include "core/files/file_system.h"
#include "core/stored_grids.h"

#include <QDir>

namespace tw {

/// The levels of a game that has no format that we know, and the patterns of "files" that match them alone.
struct OwnGrids
{
    Alphabet alphabet = Alphabet::Characters;
    QList<StoredGrid> levels{};
    QStringList patterns{};

    /// Among these files of the folder. Of numbers and characters it takes those of the `sample`, if that file is one
    /// of them, and otherwise those that have more cells.
    static OwnGrids among(const QStringList &paths, const QDir &folder, const FileSystem &files,
                          const QString &sample = {});
};

} // namespace tw
