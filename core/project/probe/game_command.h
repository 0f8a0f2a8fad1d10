#pragma once

#include "core/game/map.h"

namespace tw::probe {

/// How the user's game is started, taken apart so that the probe can stand between Python and the script.
struct GameCommand
{
    QString folder; ///< absolute
    QStringList interpreter;
    QStringList script; ///< its file from the folder, and its arguments, in which "{map}" may stand

    /// From the project's `command` if there is one, or else from what is in the folder. A `python` that is not empty
    /// replaces the interpreter. Fails for a game that is not a Python script.
    static Result<GameCommand> of(const QString &folder, const QStringList &command, const QString &python = {});

    QStringList words() const { return interpreter + script; }
    friend bool operator==(const GameCommand &, const GameCommand &) = default;
};

/// Where the game of this map is started: beside its project file, or else in `root`.
QString gameFolderOf(const Map &map, const QString &root);

} // namespace tw::probe
