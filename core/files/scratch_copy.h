#pragma once

#include "core/text/result.h"

#include <QHash>
#include <QSet>
#include <QTemporaryDir>

#include <functional>
#include <optional>

namespace tw {

/// A temporary copy of a game's folder, in which the game may write what it likes. It has no hidden files and no
/// virtual environments, and nothing in it leads back to the original.
class ScratchCopy
{
public:
    static constexpr qint64 mostBytes = qint64(1) << 30;
    static constexpr qsizetype mostEntries = 50'000;

    /// `spellings` are the names by which the game asks for files. Where the system tells cases apart, a file answers
    /// to each that differs from its own name only so. Returns why it could not be made.
    std::optional<Message> make(const QString &folder, const QSet<QString> &spellings,
                                const std::function<bool()> &isCancelled);

    QString gameFolder() const { return m_root.filePath("game"); }

    /// Puts a file or an empty folder beside the game's folder, and gives its path.
    Result<QString> addFile(const QString &name, const QString &source) const;
    QString addFolder(const QString &name) const;

private:
    QTemporaryDir m_root;
};

} // namespace tw
