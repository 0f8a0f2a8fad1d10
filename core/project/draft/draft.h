#pragma once

#include "core/game/map.h"
#include "core/project/draft/physics_guess.h"
#include "core/project/draft/tile_guess.h"

namespace tw {

/// That of the project's virtual environment, or else the system's.
QString interpreterIn(const QString &folder, const FileSystem &files = {});

/// What starts the Python of the project in this folder: uv, or else interpreterIn() it.
QStringList pythonCommandIn(const QString &folder, const FileSystem &files = {});

/// A project file as the game's code and its maps suggest it. Nothing of the game is run.
struct ProjectDraft
{
    struct TileEntry
    {
        Tile tile = emptyTile;
        QString name{};
        QString behaviour{}; ///< its id, or `emptyCell`; none for a standard tile, which is only adjusted
        PictureName picture{};
        QString place{};      ///< of the clue in the code
        bool isGuess = false; ///< the behaviour is ours, and not the user's
        bool standsAnywhere = false;
    };

    static constexpr QStringView emptyCell = u"empty";

    /// Takes over the pictures of another draft of these tiles, and the user's behaviours that this game has too.
    void keepChoicesOf(const ProjectDraft &other);

    MapType type;
    QList<Guess> topLevel{};
    QList<Guess> physics{};
    QList<TileEntry> tiles{};
    QStringList levels{}; ///< paths
    Guesses guessed{};
    bool hasSource = false; ///< whether the folder has any code
    bool importsArcade = false;
    bool lacksSpaces = false; ///< so one of the tiles stands for an empty cell; failing that, the first floor does

    /// With a `sample`, the levels are that file and those like it, whatever else the folder has.
    static ProjectDraft of(const QString &folder, const FileSystem &files = {}, const QString &sample = {},
                           const Game *game = nullptr);

    /// Whether it says more than is assumed with no project file.
    bool hasFindings() const;

    /// Each guess has a comment that says where it came from.
    Text toText() const;
};

} // namespace tw
