#pragma once

#include "core/game/game.h"

namespace tw {

/// The levels of a whole game, as the player and Share take them.
struct PlayingOrder
{
    QStringList levels;    ///< paths; there is at least one
    QStringList leftOut{}; ///< levels of the folder that nothing leads to
    QString usualTitle{};  ///< for a project that gives none

    /// `path` is a level, with whatever it leads to, or a campaign's file, or a folder. A folder's game is its
    /// campaign, or its longest chain of levels, or all of its levels if none leads to another.
    static Result<PlayingOrder> at(const QString &path, const LoadContext &context);
};

} // namespace tw
