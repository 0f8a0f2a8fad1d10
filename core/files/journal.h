#pragma once

#include "core/files/file_changes.h"

namespace tw {

/// Changes that were begun, and may not have been finished.
struct JournalEntry
{
    QString name;
    FileChanges changes;
};

/// Notes changes in a file before it makes them, and removes the note afterwards. A note that is still there is that
/// of a program that was killed, and remainderOf() its changes, or of their inverse, puts the files right.
class Journal
{
public:
    static constexpr int formatVersion = 1;

    /// With an empty path, it notes nothing.
    explicit Journal(QString path = {}, FileWriter write = writeToDisk)
        : m_path(std::move(path)), m_write(std::move(write))
    {
    }

    /// As applyChanges() does.
    [[nodiscard]] std::optional<Message> apply(const JournalEntry &entry) const;

    /// Nothing if there is no note, or if it is damaged or from a later version.
    std::optional<JournalEntry> interrupted() const;

private:
    QString m_path;
    FileWriter m_write;
};

} // namespace tw
