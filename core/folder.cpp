#include "core/folder.h"

#include "core/catalog.h"

#include <QDir>
#include <QSet>

namespace tw {
namespace {

bool holdsOtherPeoplesFiles(const QDir &folder)
{
    static const QStringList names{"node_modules", "__pycache__", "site-packages", "venv"};
    return names.contains(folder.dirName()) || folder.dirName().endsWith(".egg-info") || folder.exists("pyvenv.cfg")
        || folder.exists("conda-meta");
}

void collect(const QDir &folder, qsizetype mostFiles, QSet<QString> &entered, FolderListing &listing)
{
    if (entered.contains(folder.canonicalPath()) || listing.files.size() + entered.size() >= mostFiles)
        return;
    entered.insert(folder.canonicalPath());
    if (!folder.isReadable())
        listing.unreadableFolders.append(folder.path());
    for (const QFileInfo &entry :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name | QDir::DirsLast)) {
        const QString path = literalPath(QDir::cleanPath(entry.filePath()));
        if (!entry.isDir())
            listing.files.append(path);
        else if (!holdsOtherPeoplesFiles(QDir(path)))
            collect(QDir(path), mostFiles, entered, listing);
    }
}

std::optional<NextLevel> nextLevelOf(const Map &map, const Files &files)
{
    if (!map.game->sideFiles || !map.game->sideFiles->ordinalOf(map.path, files))
        return map.game->rules.nextLevel(map);
    const QFileInfo next(map.game->sideFiles->campaignIn(QFileInfo(map.path).path(), files).value(map.ordinal + 1));
    if (next.fileName().isEmpty())
        return std::nullopt;
    return NextLevel{next.fileName(), next.isFile() ? std::optional(next.filePath()) : std::nullopt};
}

/// Chains first from their heads, then whatever is left, which are loops.
QList<FolderEntry> inChainOrder(const QList<FolderEntry> &entries)
{
    QHash<QString, FolderEntry> unlisted;
    QSet<QString> nextLevels;
    for (const FolderEntry &entry : entries) {
        unlisted.insert(entry.path, entry);
        nextLevels.insert(entry.nextLevel.value_or(NextLevel()).path.value_or(QString()));
    }
    QList<FolderEntry> ordered;
    for (const bool onlyHeads : {true, false}) {
        for (const FolderEntry &entry : entries) {
            QString path = onlyHeads && nextLevels.contains(entry.path) ? QString() : entry.path;
            for (; unlisted.contains(path);
                 path = ordered.last().nextLevel.value_or(NextLevel()).path.value_or(QString()))
                ordered.append(unlisted.take(path));
        }
    }
    return ordered;
}

} // namespace

FolderListing FolderListing::of(const QString &folder, qsizetype mostFiles)
{
    QSet<QString> entered;
    FolderListing listing;
    collect(QDir(folder), mostFiles, entered, listing);
    return listing;
}

bool isPlainlyOther(const Map &map)
{
    return map.level.refusal && map.level.refusal->code == codes::notAMap && !refuseNonText(map.level.text);
}

QList<FolderEntry> scanFolder(const QString &folder, const Files &files, const std::atomic_bool &cancelled)
{
    constexpr qsizetype mostEntries = 500;
    QList<FolderEntry> entries;
    for (const QString &path : FolderListing::of(folder, mostFilesBrowsed).files) {
        if (cancelled || entries.size() == mostEntries)
            break;
        if (!mayBeMap(path) || ownerOfSideFile(path))
            continue;
        const Result<Map> map = openMap(path, files);
        if (!map || isPlainlyOther(*map))
            continue;
        const QList<Diagnostic> diagnostics = diagnose(*map);
        entries.append({path, countOf(diagnostics, Severity::Error), countOf(diagnostics, Severity::Warning),
                        nextLevelOf(*map, files)});
    }
    return inChainOrder(entries);
}

} // namespace tw
