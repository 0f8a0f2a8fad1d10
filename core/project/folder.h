#pragma once

#include "core/game/game.h"

namespace tw {

/// How far the editor looks into a folder, which may be somebody's whole home.
inline constexpr qsizetype mostFilesBrowsed = 3000;

/// The files in and below a folder, in a stable order. Hidden folders and virtual environments are
/// passed over, and no folder is entered twice.
struct FolderListing
{
    QStringList files;
    QStringList unreadableFolders;

    static FolderListing of(const QString &folder, const FileSystem &files = {},
                            qsizetype mostFiles = std::numeric_limits<qsizetype>::max());
};

/// Whether a file that a folder search came upon is something else than a map, rather than a
/// broken one. An empty or binary file with a map's suffix may be a map that got damaged.
bool isPlainlyOther(const Map &map);

struct LevelSummary
{
    QString path;
    int errors = 0;
    int warnings = 0;
    std::optional<NextLevel> nextLevel{};
    std::optional<Verdict> verdict{}; ///< once it has been looked for
    bool hasNothingToSolve = false;

    friend bool operator==(const LevelSummary &, const LevelSummary &) = default;
};

/// Nothing if the file is no level.
std::optional<LevelSummary> summarise(const QString &path, const LoadContext &context);

/// Beyond this, solving while the user edits would only fill the memory. The command line still tries.
inline constexpr qint64 mostCellsSolvedUnasked = 2'000'000;

void addVerdict(LevelSummary &level, const LoadContext &context, const Budget &budget);

/// Each level is followed by the one that it leads to.
QList<LevelSummary> inPlayingOrder(const QList<LevelSummary> &levels);

} // namespace tw
