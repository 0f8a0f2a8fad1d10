#pragma once

#include "core/game/interfaces/editing.h"
#include "core/game/interfaces/format.h"
#include "core/game/interfaces/probing.h"
#include "core/game/interfaces/simulation.h"
#include "core/game/interfaces/solution.h"

namespace tw {

class SideFiles;

struct Checks
{
    std::function<void(const Map &, Diagnostics &)> level;

    /// How its rows are written. Only these problems and those of the header's style have fixes. May be null.
    std::function<void(const Map &, Diagnostics &)> writing{};

    QList<Code> codes{}; ///< besides the shared ones and the format's
};

enum class Perspective {
    SideOn, ///< under a sky, by a camera that follows the player
    TopDown,
};

/// The cell that the game's own files and code call (0, 0).
enum class Origin { TopLeft, BottomLeft };

/// What a game keeps in a level's header. Ask Map::headerFeatures() for it. Any of it may be null.
struct HeaderFeatures
{
    /// How the game's own keys are written.
    std::function<void(const Map &, Diagnostics &)> checkStyle{};

    /// What the level calls itself, if anything.
    std::function<QString(const Map &)> name{};

    std::function<std::optional<NextLevel>(const Map &)> nextLevel{};

    /// Makes the level itself name its next one, or with an empty name, none.
    std::function<Result<Edit>(const Map &, const QString &name)> setNextLevel{};

    std::optional<Properties> properties{};
    std::optional<Links> links{};
    std::optional<HeaderUpkeep> upkeep{};

    /// The header's entries that mean nothing to the game, and so may hold the user's objects.
    std::function<QList<YamlNode>(const YamlNode &header)> foreignEntries{};
};

enum class NewGameKit {
    Whole, ///< every tile that we can play, and forgiving rules
    Plain, ///< as the course hands the game out
};

/// Something that only some loaders take: a parameter's word in a project file, or one word of its list.
struct Allowance
{
    const Parameter *parameter = nullptr;
    QString word{};

    friend bool operator==(const Allowance &, const Allowance &) = default;
};

/// The rules of one game, in whichever format. Its functions hold no state, and any thread may call them.
struct Game
{
    QString id; ///< stable: it is in JSON and in stored files
    Message name;
    Message movement{}; ///< how its player moves, if a project can name it
    Perspective perspective = Perspective::TopDown;
    Origin origin = Origin::TopLeft;
    bool hasGoal = true; ///< false if a level with nothing to win is as it should be
    SettingsSchema schema{};

    /// Adjusts a map's settings once they are read. May be null.
    std::function<void(Map &)> finishSettings{};

    /// Changes the looks of the map's tiles to what its own text says. May be null.
    std::function<void(Map &)> dress{};

    /// What a project must allow for a map to pass. Null if the game has no dialects.
    std::function<QList<Allowance>(const Map &)> allowancesFor{};

    /// A layout of standard tiles that has no errors, and can be won. May be null.
    std::function<Grid(QSize, Seed)> generate{};

    /// The lines of a new game's project file, besides its name. Null if it needs none.
    std::function<QStringList(NewGameKit)> newGameSettings{};

    /// The tiles of a new level, which has no errors.
    std::function<Grid(QSize, const TileTable &)> starter{};
    QSize usualSize{};

    /// What takes a start's place when another is painted. If null, the cell is left empty.
    std::function<Tile(const Map &)> underStart{};

    Checks checks{};
    Simulation simulation{};
    Campaign campaign{};
    std::optional<Solver> solver{};
    std::optional<Probing> probing{};
    std::optional<Guides> guides{};
    std::optional<Paths> paths{};
    HeaderFeatures header{};
    QList<Command> commands{};
    const SideFiles *sideFiles = nullptr;
};

/// A valid new level, written as its `neighbours` are: levels of the same game, the closest model first.
/// With a seed, it has the game's generated layout.
Map newMap(MapType type, QSize size, const LoadContext &context = {}, const QList<Map> &neighbours = {},
           std::optional<Seed> seed = {});

/// The same, to be saved at `path` as one level of a game. It has nothing that two levels should not share, and it has
/// an exit unless its neighbours have none.
Map newLevel(MapType type, QSize size, const QString &path, const LoadContext &context,
             const QList<Map> &neighbours = {});

/// Every problem of the map that its project does not ignore.
QList<Diagnostic> diagnose(const Map &map);

/// The problem that keeps the map from being played, if any. Other errors do not.
std::optional<Diagnostic> obstacleToPlay(const Map &map);

/// The text after the fix for `code`: at one line if given, or else everywhere.
Text withFix(const Map &map, Code code, std::optional<int> line = {});

using FixFilter = std::function<bool(const Diagnostic &)>;

/// Applies the chosen fixes until none is left. No tile moves.
Map fixed(Map map, const FixFilter &isChosen);

struct Edited
{
    Text text;
    Message notice;
    QStringList objectsLeftBehind; ///< the header's lists that would have followed, if the project had named them
    std::optional<Cell> start{};   ///< where it has put the start that the project file gives
};

/// The text after the edit and all that follows from it, such as an old start going away.
Result<Edited> applyEdit(const Map &map, Edit edit);

/// As the map itself names it.
std::optional<NextLevel> ownNextLevelOf(const Map &map);

/// By the map itself, or else by its project's list of levels.
std::optional<NextLevel> nextLevelOf(const Map &map);

/// As the level itself has it. Empty if it has none.
QString ownNameOf(const Map &map);

/// "lava-lake.txt" becomes "Lava lake".
QString nameFromFile(const QString &path);
/// The first of those two that there is.
QString shownNameOf(const Map &map);

/// Empty if the game has no codes.
QString accessCodeOf(const Map &map);

/// A cell as the game's own files and code count it.
QPoint coordinatesOf(const Map &map, Cell cell);

/// "(5, 3)", in the game's coordinates.
QString describeCell(const Map &map, Cell cell);

} // namespace tw
