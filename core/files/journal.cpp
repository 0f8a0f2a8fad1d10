#include "core/files/journal.h"

#include "core/files/file_io.h"

#include <QCborArray>
#include <QCborMap>
#include <QFile>

namespace tw {

using namespace Qt::StringLiterals;

namespace {

QByteArray noteOf(const JournalEntry &entry)
{
    QCborArray changes;
    for (const FileChange &change : entry.changes)
        changes.append(QCborMap{{"from"_L1, change.from},
                                {"to"_L1, change.to},
                                {"before"_L1, change.before.bytes()},
                                {"after"_L1, change.after.bytes()},
                                {"trash"_L1, change.usesTrash},
                                {"permissions"_L1, change.permissions.toInt()},
                                {"link"_L1, change.symbolicLink}});
    const QCborMap note{{"version"_L1, Journal::formatVersion}, {"name"_L1, entry.name}, {"changes"_L1, changes}};
    return note.toCborValue().toCbor();
}

} // namespace

std::optional<Message> Journal::apply(const JournalEntry &entry) const
{
    const FileChanges &changes = entry.changes;
    const bool isOneWrite = changes.size() == 1 && !(changes.first().moves() && changes.first().rewrites());
    if (m_path.isEmpty() || isOneWrite)
        return applyChanges(changes, m_write);

    // A full or read-only home folder is no reason to refuse work on a project elsewhere.
    std::ignore = writeAtomically(m_path, noteOf(entry));
    std::optional<Message> failure = applyChanges(changes, m_write);
    // If the changes could be neither made nor taken back, the next start gets to try again.
    if (!failure || remainderOf(inverseOf(changes)).changes.isEmpty())
        QFile::remove(m_path);
    return failure;
}

std::optional<JournalEntry> Journal::interrupted() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QCborValue note = QCborValue::fromCbor(file.readAll());
    if (note["version"_L1].toInteger() != formatVersion)
        return std::nullopt;

    JournalEntry entry{note["name"_L1].toString(), {}};
    const QCborArray changes = note["changes"_L1].toArray();
    for (const QCborValue change : changes) {
        const Result<Text> before = Text::fromBytes(change["before"_L1].toByteArray());
        const Result<Text> after = Text::fromBytes(change["after"_L1].toByteArray());
        if (!before || !after)
            return std::nullopt;
        entry.changes.append({change["from"_L1].toString(), change["to"_L1].toString(), *before, *after,
                              change["trash"_L1].toBool(),
                              QFileDevice::Permissions::fromInt(int(change["permissions"_L1].toInteger())),
                              change["link"_L1].toString()});
    }
    return entry;
}

} // namespace tw
