#pragma once

#include "core/game/checks/problem.h"
#include "core/game/game.h"

namespace tw {

/// How many folders and possible levels the editor looks at below a folder, which may be somebody's whole home.
inline constexpr qsizetype mostFilesBrowsed = 50'000;

/// The files in and below a folder, in a stable order. Hidden folders and virtual environments are
/// passed over, and no folder is entered twice.
struct FolderListing
{
    QStringList files;
    QStringList unreadableFolders;
    bool isCutShort = false;

    using NameFilter = std::function<bool(const QString &path)>;

    static FolderListing of(const QString &folder, const FileSystem &files = {});

    /// Only the wanted files, and only up to a limit, towards which the others do not count.
    static FolderListing of(const QString &folder, const FileSystem &files, const NameFilter &isWanted,
                            qsizetype limit = mostFilesBrowsed);

    /// The same, for the files whose names do not rule a level out, and for the literals that a project claims.
    static FolderListing ofPossibleLevels(const QString &folder, const LoadContext &context = {});
};

/// Says that a listing of this folder was cut short.
Message describeTooManyFiles(const QString &folder);

/// Whether a file that a folder search came upon is something else than a map, rather than a
/// broken one. An empty or binary file with a map's suffix may be a map that got damaged.
bool isPlainlyOther(const Map &map);

/// Nothing if the file is no level.
std::optional<Map> openLevel(const QString &path, const LoadContext &context);

/// Every level in and below the folder. Fails if they are not all within the limit.
Result<QList<Map>> openLevelsIn(const QString &folder, const LoadContext &context);

/// Whether the project excludes the level, or keeps it for its tests in a folder below `root`.
bool isSetAside(const Map &level, const QString &root);

/// What the solver has said of a level, in a word.
enum class Winnability { Pending, Winnable, Barely, Impossible, Undecided, NothingToSolve };

Winnability winnabilityOf(const Solution &solution);

struct LevelSummary
{
    QString path;
    MapType type{};
    quint64 revision = 0; ///< changes whenever the level is read again
    int errors = 0;
    int warnings = 0;
    QList<Problem> problems{}; ///< the first few
    std::optional<NextLevel> nextLevel{};
    bool isSetAside = false;
    bool isExcluded = false; ///< by the project file, which is one way of being set aside
    bool isUnsaved = false;  ///< all this is then of its tab, and not of its file
    Winnability winnability = Winnability::Pending;
    QString name{};      ///< its own, if it has one
    QString gameTitle{}; ///< likewise

    friend bool operator==(const LevelSummary &a, const LevelSummary &b)
    {
        return std::tie(a.revision, a.winnability, a.isSetAside, a.isUnsaved)
            == std::tie(b.revision, b.winnability, b.isSetAside, b.isUnsaved);
    }
};

/// Nothing if the file is no level. `root` is the project's folder.
std::optional<LevelSummary> summarise(const QString &path, const LoadContext &context, const QString &root = {});

/// Beyond this, solving while the user edits would only fill the memory. The command line still tries.
inline constexpr qint64 mostCellsSolvedUnasked = 2'000'000;

void addVerdict(LevelSummary &level, const LoadContext &context, const Budget &budget);

/// The folder that has the most of these levels, tests and excluded maps aside. Empty if there are none.
QString usualFolderOf(const QList<LevelSummary> &levels);

/// Levels of which each leads to the next.
struct LevelChain
{
    enum class Ending {
        Finish,
        BrokenLink,
        Loop,      ///< back to one of its own levels
        Elsewhere, ///< into another chain, or out of the folder
    };

    QList<LevelSummary> levels;
    Ending ending = Ending::Finish;

    bool isUnlinked() const { return levels.size() == 1 && ending == Ending::Finish; }
};

/// Each level is in one chain. The longest come first, and the levels that are set aside last.
QList<LevelChain> chainsOf(const QList<LevelSummary> &levels);

} // namespace tw
