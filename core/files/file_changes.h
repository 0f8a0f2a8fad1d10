#pragma once

#include "core/text/text.h"

#include <QFileDevice>

#include <functional>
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

    bool creates() const { return from.isEmpty(); }
    bool deletes() const { return to.isEmpty(); }
    bool moves() const { return !creates() && !deletes() && from != to; }
    bool rewrites() const { return !creates() && !deletes() && !before.hasBytesOf(after); }
};

using FileChanges = QList<FileChange>;

/// The changes that take these back.
FileChanges inverseOf(const FileChanges &changes);

/// The same changes, made to the files as they now are. Fails if any would lose what has been written since.
Result<FileChanges> rebased(FileChanges changes);

/// What is left to do of changes that were interrupted.
struct Remainder
{
    FileChanges changes;
    QStringList changedSince; ///< the files that are as neither side has them, and must be left alone
};

Remainder remainderOf(const FileChanges &changes);

/// Makes a change that does one thing: it does not both move and rewrite. Returns why it could not.
using FileWriter = std::function<std::optional<Message>(const FileChange &)>;
std::optional<Message> writeToDisk(const FileChange &change);

/// Makes all of the changes, or else none and says why.
[[nodiscard]] std::optional<Message> applyChanges(const FileChanges &changes, const FileWriter &write = writeToDisk);

} // namespace tw
