#include "core/files/file_changes.h"

#include "core/files/file_io.h"
#include "core/files/file_system.h"
#include "core/files/paths.h"
#include "core/text/diff.h"

#include <QDir>

#include <filesystem>

namespace tw {

namespace {

QString nameOf(const QString &path)
{
    return QFileInfo(path).fileName();
}

/// Where case does not count, a file may be renamed to another spelling of its own name.
bool isTaken(const FileChange &change)
{
    if (change.to == change.from)
        return false;
    const QFileInfo target(change.to);
    const bool isRespelt = change.from.compare(change.to, Qt::CaseInsensitive) == 0
        && !target.dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System).contains(target.fileName());
    return !isRespelt && (target.exists() || target.isSymLink());
}

std::optional<Message> write(const QString &path, const Text &text)
{
    const std::optional<WriteFailure> failure = writeAtomically(path, text.bytes());
    return failure ? std::optional(failure->message) : std::nullopt;
}

std::optional<Message> remove(const FileChange &change)
{
    QFile file(change.from);
    // QFile::moveToTrash() would take a symbolic link's target. The link itself holds no work.
    if (change.usesTrash && !QFileInfo(file).isSymbolicLink() ? file.moveToTrash() : file.remove())
        return std::nullopt;
    return (change.usesTrash ? Message::tr("“%1” cannot be moved to the trash: %2.")
                             : Message::tr("“%1” cannot be deleted: %2."))
        .arg(nameOf(change.from))
        .arg(errorOf(file));
}

std::optional<Message> makeSymbolicLink(const QString &path, const QString &target)
{
    std::error_code error;
    std::filesystem::create_symlink(target.toStdU16String(), path.toStdU16String(), error);
    if (!error)
        return std::nullopt;
    return Message::tr("The symbolic link “%1” cannot be made: %2.")
        .arg(nameOf(path))
        .arg(QString::fromLocal8Bit(error.message()));
}

std::optional<Message> create(const FileChange &change)
{
    if (!change.symbolicLink.isEmpty())
        return makeSymbolicLink(change.to, change.symbolicLink);
    std::optional<Message> failure = write(change.to, change.after);
    if (!failure && change.permissions)
        QFile::setPermissions(change.to, change.permissions);
    return failure;
}

/// A relative symbolic link is made anew, so that it leads to the same file from its new folder.
std::optional<Message> move(const QString &from, const QString &to)
{
    const QString link = symbolicLinkIn(from);
    const QDir oldFolder(QFileInfo(from).dir().canonicalPath());
    const QDir newFolder(QFileInfo(to).dir().canonicalPath());
    const bool isRelinked = !link.isEmpty() && QDir::isRelativePath(link) && oldFolder != newFolder;
    if (isRelinked) {
        if (std::optional<Message> failure = makeSymbolicLink(to, newFolder.relativeFilePath(oldFolder.filePath(link))))
            return failure;
    }
    QFile file(from);
    if (isRelinked ? file.remove() : file.rename(to))
        return std::nullopt;
    if (isRelinked)
        QFile::remove(to);
    return Message::tr("“%1” cannot be moved: %2.").arg(nameOf(from)).arg(errorOf(file));
}

/// The same changes, each doing one thing.
FileChanges singleWritesOf(const FileChanges &changes)
{
    FileChanges writes;
    for (FileChange change : changes) {
        if (change.moves() && change.rewrites()) {
            writes.append({.from = change.from, .to = change.to});
            change.from = change.to;
        }
        if (change.from != change.to || change.rewrites())
            writes.append(change);
    }
    return writes;
}

/// Where the file of an interrupted change is, or empty if it is nowhere.
QString whereaboutsOf(const FileChange &change)
{
    for (const QString &path : {change.from, change.to}) {
        if (!path.isEmpty() && (FileSystem().has(path) || QFileInfo(path).isSymbolicLink()))
            return path;
    }
    return {};
}

} // namespace

FileChanges inverseOf(const FileChanges &changes)
{
    FileChanges inverse;
    for (FileChange change : changes) {
        std::swap(change.from, change.to);
        std::swap(change.before, change.after);
        inverse.prepend(change);
    }
    return inverse;
}

Result<FileChanges> rebased(FileChanges changes)
{
    for (FileChange &change : changes) {
        // Qt would take such a path for a folder called ":" in the working directory.
        if (isExample(change.from) || isExample(change.to))
            return Message::tr("An example's files cannot be changed. Save a copy of it first.");
        if (!change.to.isEmpty() && isTaken(change))
            return Message::tr("There is already a file called “%1”.").arg(nameOf(change.to));
        if (change.from.isEmpty())
            continue;
        const auto now = readText(change.from);
        if (!now)
            return now.failure().message;
        const std::optional<Text> after = change.to.isEmpty() ? Text() : mergeLines(change.before, *now, change.after);
        if (!after)
            return Message::tr("“%1” has since been changed on the same lines.").arg(nameOf(change.from));
        change.usesTrash |= now->bytes() != change.before.bytes();
        change.permissions = QFile::permissions(change.from);
        change.symbolicLink = symbolicLinkIn(change.from);
        change.before = *now;
        change.after = *after;
    }
    return changes;
}

Remainder remainderOf(const FileChanges &changes)
{
    Remainder remainder;
    for (const FileChange &change : changes) {
        FileChange rest = change;
        rest.from = whereaboutsOf(change);
        if (rest.from.isEmpty()) {
            if (change.creates())
                remainder.changes.append(change);
            else if (!change.deletes())
                remainder.changedSince.append(change.from);
            continue;
        }
        const auto now = readText(rest.from);
        const bool isBefore = now && !change.creates() && now->hasBytesOf(change.before);
        const bool isAfter = now && !change.deletes() && now->hasBytesOf(change.after);
        if (!isBefore && !isAfter) {
            remainder.changedSince.append(rest.from);
        } else if (rest.from != rest.to || !isAfter) {
            rest.before = *now;
            remainder.changes.append(rest);
        }
    }
    return remainder;
}

std::optional<Message> writeToDisk(const FileChange &change)
{
    if (change.deletes())
        return remove(change);
    if (const QString folder = QFileInfo(change.to).path(); !QDir().mkpath(folder))
        return Message::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(folder));
    if (change.creates())
        return create(change);
    return change.moves() ? move(change.from, change.to) : write(change.to, change.after);
}

std::optional<Message> applyChanges(const FileChanges &changes, const FileWriter &write)
{
    const FileChanges writes = singleWritesOf(changes);
    for (qsizetype done = 0; done < writes.size(); ++done) {
        std::optional<Message> failure = write(writes[done]);
        if (!failure)
            continue;
        bool isRestored = true;
        for (FileChange back : inverseOf(writes.first(done))) {
            back.usesTrash = false;
            if (const std::optional<Message> another = write(back)) {
                failure = failure->then(*another);
                isRestored = false;
            }
        }
        return failure->then(isRestored ? Message::tr("Nothing was changed.") : Message());
    }
    return std::nullopt;
}

} // namespace tw
