#pragma once

#include "core/project/draft/behaviour_guess.h"
#include "core/stored_grids.h"

namespace tw {

/// What a few grids suggest about the game that reads them.
struct GridGuess
{
    QList<Tile> tiles{}; ///< the commonest first
    QHash<Tile, Habit> habits{};
    std::optional<Tile> empty{}; ///< none where a space is that, or nothing looks like it
    bool hasSpaces = false;
    bool isWalled = false; ///< most of them have one tile all round

    static GridGuess of(const QList<StoredGrid> &levels);
};

} // namespace tw
