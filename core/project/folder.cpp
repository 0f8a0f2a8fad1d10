#include "core/project/folder.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/verdict.h"

#include <QDir>
#include <QSet>

namespace tw {
namespace {

bool holdsOtherPeoplesFiles(const FileSystem &files, const QDir &folder)
{
    static const QStringList names{"node_modules", "__pycache__", "site-packages", "venv"};
    return names.contains(folder.dirName()) || folder.dirName().endsWith(".egg-info")
        || files.has(folder.filePath("pyvenv.cfg")) || files.has(folder.filePath("conda-meta"));
}

void collect(const FileSystem &files, const QDir &folder, qsizetype mostFiles, QSet<QString> &entered,
             FolderListing &listing)
{
    const QString identity = identityOf(folder.path());
    if (entered.contains(identity) || listing.files.size() + entered.size() >= mostFiles)
        return;
    entered.insert(identity);

    const auto entries = files.entries(folder.path());
    if (!entries)
        return listing.unreadableFolders.append(folder.path());
    for (const FileSystem::Entry &entry : *entries) {
        const QString path = literalPath(QDir::cleanPath(folder.path() + '/' + entry.name));
        if (!entry.isFolder)
            listing.files.append(path);
        else if (!holdsOtherPeoplesFiles(files, QDir(path)))
            collect(files, QDir(path), mostFiles, entered, listing);
    }
}

/// By the header, or else by the campaign beside it.
std::optional<NextLevel> successorOf(const Map &map)
{
    const SideFiles *sideFiles = map.game->sideFiles;
    if (!sideFiles || !sideFiles->ordinalOf(map.path, map.files()))
        return nextLevelOf(map);
    const QString next = sideFiles->campaignIn(QFileInfo(map.path).path(), map.files()).value(map.ordinal + 1);
    if (next.isEmpty())
        return std::nullopt;
    return NextLevel{QFileInfo(next).fileName(), map.files().hasFile(next) ? std::optional(next) : std::nullopt};
}

} // namespace

/// Chains first from their heads, then whatever is left, which are loops.
QList<LevelSummary> inPlayingOrder(const QList<LevelSummary> &levels)
{
    QHash<QString, LevelSummary> unlisted;
    QSet<QString> nextLevels;
    for (const LevelSummary &entry : levels) {
        unlisted.insert(entry.path, entry);
        nextLevels.insert(entry.nextLevel.value_or(NextLevel()).path.value_or(QString()));
    }
    QList<LevelSummary> ordered;
    for (const bool onlyHeads : {true, false}) {
        for (const LevelSummary &entry : levels) {
            QString path = onlyHeads && nextLevels.contains(entry.path) ? QString() : entry.path;
            for (; unlisted.contains(path);
                 path = ordered.last().nextLevel.value_or(NextLevel()).path.value_or(QString()))
                ordered.append(unlisted.take(path));
        }
    }
    return ordered;
}

FolderListing FolderListing::of(const QString &folder, const FileSystem &files, qsizetype mostFiles)
{
    QSet<QString> entered;
    FolderListing listing;
    collect(files, QDir(folder), mostFiles, entered, listing);
    return listing;
}

bool isPlainlyOther(const Map &map)
{
    return map.level.refusal && map.level.refusal->code == codes::notAMap && !refuseNonText(map.level.text);
}

void addVerdict(LevelSummary &level, const LoadContext &context, const Budget &budget)
{
    const Result<Map> map = openMap(level.path, context);
    const bool isSolvable = map && qint64(map->grid().width()) * map->grid().height() <= mostCellsSolvedUnasked;
    const Solution solution = isSolvable ? solve(*map, budget) : Solution();
    level.verdict = solution.winnable;
    level.hasNothingToSolve = solution.problem.has_value();
}

std::optional<LevelSummary> summarise(const QString &path, const LoadContext &context)
{
    if (!mayBeMap(path, context.files) || ownerOfSideFile(path))
        return std::nullopt;
    const Result<Map> map = openMap(path, context);
    if (!map || isPlainlyOther(*map))
        return std::nullopt;
    const QList<Diagnostic> diagnostics = diagnose(*map);
    return LevelSummary{path, countOf(diagnostics, Severity::Error), countOf(diagnostics, Severity::Warning),
                        successorOf(*map)};
}

} // namespace tw
