#pragma once

#include "core/game/game.h"

#include <QMap>

namespace tw {

/// A game as a folder of its own, with only what playing it takes: no code, no command, no comment of the project
/// file's and no path of its author's.
struct GameBundle
{
    QMap<QString, QByteArray> files; ///< by their paths in that folder
    QStringList levels;              ///< the same paths, in the order of play

    /// The levels are of one game and one project. `shrinking` divides the sides of the pictures that can be smaller.
    static Result<GameBundle> of(const QList<Map> &levels, const QString &title, int shrinking = 1);
};

} // namespace tw
