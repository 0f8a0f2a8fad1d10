#pragma once

#include "core/game/map.h"

namespace tw::cli {

/// A file that was looked at, with its problems.
struct Examined
{
    QString path;
    Map map; ///< of a project file or a side file, only the text and perhaps the game are set
    QList<Diagnostic> diagnostics;
    bool isLevel = true;
};

struct Skipped
{
    QString path;
    QString reason; ///< as in the JSON
};

/// A file that a PATH on the command line stands for.
struct Candidate
{
    QString path;
    bool wasNamed = false; ///< rather than found in a folder
};

/// The file itself, or the folder's. A program stands for its levels. Folders that cannot be listed are added to
/// `unreadable`.
QList<Candidate> candidatesFor(const QString &path, const LoadContext &context, QStringList &unreadable);

using Finding = std::variant<Examined, Skipped, Message>;

/// Reads and checks a file, or says why it is passed over or cannot be read. Safe on any thread.
Finding examine(const Candidate &candidate, const LoadContext &context, const QStringList &excluded);

Examined examineProject(const Map &map);

} // namespace tw::cli
