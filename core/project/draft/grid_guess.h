#pragma once

#include "core/game/game.h"

namespace tw {

/// What a few blocks of characters suggest about the game that reads them.
struct GridGuess
{
    const Game *game = nullptr; ///< a grid game if they have a wall all round, and else a platformer
    Tile empty = emptyTile;
    QList<Tile> tiles{}; ///< the others, commonest first
    bool hasSpaces = false;

    static GridGuess of(const QList<Text> &samples);
};

} // namespace tw
