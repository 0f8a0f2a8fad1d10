#pragma once

#include <QProcessEnvironment>

/// What it takes to start and to end the user's own programs.
namespace tw {

/// Ours, with the folders where uv and Python often are, and with Python's output unbuffered and in UTF-8.
QProcessEnvironment environmentForGames();

/// The file that a command's first word means when it is run in `folder`. Empty if there is no such program to search
/// for.
QString findProgram(const QString &word, const QString &folder);

enum class Force { Ask, Kill };

/// Ends a process and all that it has started. On Unix it must lead a process group of its own.
void endProcessTree(qint64 process, Force force);

} // namespace tw
