#pragma once

#include "core/game/map.h"
#include "core/project/draft/physics_guess.h"
#include "core/project/draft/tile_guess.h"
#include "core/settings/settings.h"

namespace tw {

/// That of the project's virtual environment, or else the system's.
QString interpreterIn(const QString &folder, const FileSystem &files = {});

/// What starts the Python of the project in this folder: uv, or else interpreterIn() it.
QStringList pythonCommandIn(const QString &folder, const FileSystem &files = {});

/// A project file as the game's Python source and its maps suggest it. Nothing of the game is run.
struct ProjectDraft
{
    struct TileEntry
    {
        Tile tile = emptyTile;
        TileClue clue;
        QString behaviour; ///< "unknown" until the user says; empty for a standard tile, which only gets a picture
    };

    MapType type;
    QList<Guess> topLevel;
    QList<Guess> physics;
    QList<TileEntry> tiles;
    Guesses guessed{};
    bool hasSource = false; ///< whether the folder has any Python code
    bool importsArcade = false;

    /// Whether the maps have no spaces, and no character was guessed to stand for an empty cell. Then a tile's
    /// `behaviour` may be `emptyCell`; failing that, the first floor is taken, so that the eraser writes no spaces.
    bool lacksEmpty = false;
    static constexpr QStringView emptyCell = u"empty";

    static ProjectDraft of(const QString &folder, const FileSystem &files = {});

    /// For bare rows such as those of the file `sample`, as levels of this game.
    static ProjectDraft ofOwnGrid(const QString &folder, const QString &sample, const Game &game);

    /// Each guess has a comment that says where it came from.
    Text toText() const;
};

} // namespace tw
