#pragma once

#include "core/files/file_system.h"

#include <QRegularExpression>
#include <QStringList>

namespace tw {

/// A line of a game's Python code, without its comment. The code is only ever read as text.
struct SourceLine
{
    QString file; ///< from the project's folder
    int number = 0;
    QString code;
    QString className; ///< that it is in, if any

    QString place() const { return file + ':' + QString::number(number); }
    qsizetype indent() const { return QStringView(code).trimmed().data() - code.constData(); }
};

inline constexpr auto caseless = QRegularExpression::CaseInsensitiveOption;

using PythonSource = QList<SourceLine>;

inline constexpr qint64 mostSourceBytes = qint64(2) << 20;

/// Whether this path, from the project's folder, belongs to the game's tests or benchmarks.
bool isTestPath(const QString &path);

/// Whether it is of a library, or of a copy that a build has made.
bool isOtherPeoplesPath(const QString &path);

/// The lines of the game's own code, from the first mostSourceBytes of these files. Blank lines and
/// docstrings are left out.
PythonSource readPythonSource(const FileSystem &files, const QString &folder, const QStringList &paths);

/// The first line that imports Arcade, or null.
const SourceLine *importOfArcade(const PythonSource &source);

} // namespace tw
