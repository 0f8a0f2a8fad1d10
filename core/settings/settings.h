#pragma once

#include "core/files/file_system.h"
#include "core/files/level_id.h"
#include "core/level/diagnostic.h"
#include "core/settings/controls.h"
#include "core/settings/tile_table.h"

#include <QHash>
#include <QMap>

#include <memory>

namespace tw {

/// The parameters under one key of the project file.
struct ParameterGroup
{
    QString key; ///< empty for those at the top level
    Message label;
    QList<const Parameter *> parameters;
    bool needsNamedGame = false; ///< in a project file that names no game, this key is the platformer's

    /// A long group is shown in parts. These head the parts after the first, by the parameter that each begins with.
    QHash<const Parameter *, Message> headings{};
};

/// What a grid of bare rows can be asked to be. In the order of their words after "checks".
enum class ShapeCheck {
    Rectangle = 1,
    Border = 2,
    Enclosed = 4,
    Reachable = 8,
};
Q_DECLARE_FLAGS(ShapeChecks, ShapeCheck)

/// What `init` has read from a game's code, and nobody has confirmed. In the order of their words after "guessed".
enum class Guessed {
    Physics = 1,
    Tiles = 2,
};
Q_DECLARE_FLAGS(Guesses, Guessed)

/// As "guessed" lists them.
QStringList wordsOf(Guesses guesses);

/// The words that a project file may hold, whichever game reads it. The catalog knows them.
struct ProjectVocabulary
{
    QStringList games{};
    QStringList formats{};
    QStringList gameKeys{};   ///< the top-level keys that only some games have
    QStringList formatKeys{}; ///< those that a game has in only one of its formats
};

/// Where the tiles of a level come from.
enum class TileSource {
    Game,
    Project,  ///< for "format: rows": the game's tiles are then only there to be copied
    Numbered, ///< the same, for "format: numbers"
};

constexpr Alphabet alphabetOf(TileSource source)
{
    return source == TileSource::Numbered ? Alphabet::Numbers : Alphabet::Characters;
}

/// What a project file may say about a game, and what holds if it says nothing.
struct SettingsSchema
{
    TileTable tiles{};
    QList<const Behaviour *> behaviours{}; ///< those that "is" can name; none if a project cannot change the game
    QList<TileType> presets{};             ///< copies of standard tiles with shapes of their own, for Add a Tile
    QList<ParameterGroup> groups{};
    QString game{};                      ///< its word after "game"
    const Parameter *cellSide = nullptr; ///< of the first group, if the game's speeds can be in other pixels

    int shapeCellSide = usualCellSide; ///< in the pixels of a project's boxes and shapes
    /// What `init` takes a character for, if nothing else tells. It may be null, or return that.
    std::function<const Behaviour *(Tile)> likelyBehaviourOf{};

    /// For "art: arcade": the usual and the active picture of each standard tile, among Arcade's images.
    QMap<Tile, QStringList> arcadeArt{};

    /// Where the standard tiles are in a pack of pictures that many such games use, by the names of its files.
    QMap<Tile, PictureName> packArt{};

    Tile empty = emptyTile;
    ShapeChecks checks{};
    ProjectVocabulary vocabulary{};

    bool isAdjustable() const { return !behaviours.isEmpty(); }
    const Behaviour *behaviourFor(Behaviour::Role role) const;
    /// Of any group. Null if none has it.
    const Parameter *parameter(QStringView key) const;
};

/// A game as one project has it: the standard game, changed by the project's tilewright.yaml.
struct Settings
{
    static constexpr auto fileName = "tilewright.yaml";

    QString path{}; ///< empty if there is no project file
    QString title{};
    QString author{};
    QString backgroundName{};              ///< as written; `tiles` has what it means
    QMap<QString, TextPosition> ignored{}; ///< codes, and where each is written
    QStringList excluded{};                ///< globs, from the project file's folder
    QStringList levels{};                  ///< paths, in the order of play, if the game's code holds that
    QStringList command{};                 ///< runs the user's game
    GameControls controls{};
    QStringList objects{};                    ///< the header's lists that follow their cells
    QHash<LevelId, qsizetype> levelIndexes{}; ///< into `levels`
    TileSource tileSource = TileSource::Game;
    std::optional<QPoint> start{};   ///< of every level with no start tile, in the game's coordinates
    QHash<LevelId, QPoint> starts{}; ///< the same, level by level
    bool namesGame = false;
    Guesses guessed{};
    bool usesArcadeArt = false;
    bool missesArcade = false; ///< pictures of Arcade's are wanted, but it is not installed
    TileTable tiles{};
    Tile empty = emptyTile; ///< what the eraser writes, and what pads a row
    QList<Tile> without{};  ///< the standard tiles that the user's game lacks
    ShapeChecks checks{};
    bool hasSpacesAsFloor = false; ///< inside the walls of a map that must be enclosed
    ParameterValues values{};
    int cellSide = usualCellSide; ///< in the pixels of the speeds that the file gives
    Strictness strictness = Strictness::Lenient;
    QList<Diagnostic> mistakes{}; ///< in the project file; whatever is right in it still applies

    Alphabet alphabet() const { return alphabetOf(tileSource); }
    /// The path as the project file would write it.
    QString nameOf(const QString &mapPath) const;
    bool ignores(Code code) const { return ignored.contains(code.toString()); }
    bool excludes(const QString &mapPath) const;
};

/// What the user asked for, over what a project file says.
struct Overrides
{
    std::optional<QString> projectFile{}; ///< replaces the search; empty for no project file at all
    QMap<QString, QString> parameters{};  ///< by key, as a project file would have them
    QStringList ignored{};
    QString untitledFolder{}; ///< where the search starts for a map that has no path
    QString arcadeFolder{};   ///< where the user has said that Arcade is
};

class SettingsCache;

/// All that reading a map depends on, besides its text.
struct LoadContext
{
    FileSystem files{};
    Overrides overrides{};
    std::shared_ptr<SettingsCache> cache{}; ///< may be null

    /// For one pass over many levels: each project file is read once, and later changes to it are not seen.
    LoadContext withCache() const;
};

/// The project file for a map at `mapPath`, which is empty for an untitled one. Empty if none applies.
QString projectFileFor(const QString &mapPath, const LoadContext &context);

/// The settings for a map at `mapPath`, which is empty for an untitled one.
Settings loadSettings(const SettingsSchema &schema, TileSource tileSource, const QString &mapPath,
                      const LoadContext &context);

} // namespace tw

Q_DECLARE_OPERATORS_FOR_FLAGS(tw::ShapeChecks)
Q_DECLARE_OPERATORS_FOR_FLAGS(tw::Guesses)
