#pragma once

#include "core/project/physics_guess.h"
#include "core/project/tile_guess.h"

namespace tw {

/// A project file as the game's Python source and its maps suggest it. Nothing of the game is run.
struct ProjectDraft
{
    struct TileEntry
    {
        Tile tile = emptyTile;
        TileClue clue;
        QString behaviour; ///< "unknown" until the user says; empty for a standard tile, which only gets a picture
    };

    QList<Guess> topLevel;
    QList<Guess> physics;
    QList<TileEntry> tiles;
    bool hasSource = false; ///< whether the folder has any Python code

    static ProjectDraft of(const QString &folder, const FileSystem &files = {});

    /// Each guess has a comment that says where it came from.
    Text toText() const;
};

} // namespace tw
