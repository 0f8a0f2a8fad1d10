#pragma once

#include "core/text/text.h"

#include <QFileDevice>

#include <optional>

namespace tw {

/// Creates, rewrites, moves or deletes one file.
struct FileChange
{
    QString from{}; ///< empty to create the file
    QString to{};   ///< empty to delete it
    Text before{};
    Text after{};
    bool usesTrash = false; ///< if it deletes

    // What else a deleted file had. rebased() notes these, so that the inverse brings them back.
    QFileDevice::Permissions permissions{};
    QString symbolicLink{};

    bool rewrites() const { return !from.isEmpty() && !to.isEmpty() && before.bytes() != after.bytes(); }
};

using FileChanges = QList<FileChange>;

/// The changes that take these back.
FileChanges inverseOf(const FileChanges &changes);

/// The same changes, made to the files as they now are. Fails if any would lose what has been written since.
Result<FileChanges> rebased(FileChanges changes);

/// Makes all of the changes, or else none and says why.
[[nodiscard]] std::optional<Message> applyChanges(const FileChanges &changes);

} // namespace tw
