#include "core/project/folder.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/settings/project_claim.h"
#include "core/verdict.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <atomic>

namespace tw {
namespace {

constexpr qsizetype mostProblemsKept = 20;

bool holdsOtherPeoplesFiles(const FileSystem &files, const QDir &folder)
{
    static const QStringList names{"node_modules", "__pycache__", "site-packages", "venv"};
    return names.contains(folder.dirName()) || folder.dirName().endsWith(".egg-info")
        || files.has(folder.filePath("pyvenv.cfg")) || files.has(folder.filePath("conda-meta"));
}

class FolderWalk
{
public:
    FolderWalk(const FileSystem &files, const FolderListing::NameFilter &isWanted, qsizetype limit)
        : m_files(files), m_isWanted(isWanted), m_limit(limit)
    {
    }

    FolderListing list(const QString &folder)
    {
        enter(QDir(folder));
        return m_listing;
    }

private:
    bool hasRoom()
    {
        m_listing.isCutShort |= m_listing.files.size() + m_entered.size() >= m_limit;
        return !m_listing.isCutShort;
    }

    void enter(const QDir &folder)
    {
        const QString identity = identityOf(folder.path());
        if (m_entered.contains(identity) || !hasRoom())
            return;
        m_entered.insert(identity);

        const auto entries = m_files.entries(folder.path());
        if (!entries)
            return m_listing.unreadableFolders.append(folder.path());
        for (const FileSystem::Entry &entry : *entries) {
            const QString path = literalPath(QDir::cleanPath(folder.path() + '/' + entry.name));
            if (!entry.isFolder && m_isWanted(path) && hasRoom())
                m_listing.files.append(path);
            else if (entry.isFolder && !holdsOtherPeoplesFiles(m_files, QDir(path)))
                enter(QDir(path));
        }
    }

    const FileSystem &m_files;
    const FolderListing::NameFilter &m_isWanted;
    qsizetype m_limit;
    QSet<QString> m_entered;
    FolderListing m_listing;
};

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

QString nextPathOf(const LevelSummary &level)
{
    return level.nextLevel.value_or(NextLevel()).path.value_or(QString());
}

/// Takes the chain that starts at `path` out of `unlisted`.
LevelChain takeChain(QString path, QHash<QString, LevelSummary> &unlisted)
{
    using enum LevelChain::Ending;
    LevelChain chain;
    const bool isSetAside = unlisted[path].isSetAside;
    for (; unlisted.contains(path) && unlisted[path].isSetAside == isSetAside; path = nextPathOf(chain.levels.last()))
        chain.levels.append(unlisted.take(path));
    if (path.isEmpty())
        chain.ending = chain.levels.last().nextLevel ? BrokenLink : Finish;
    else
        chain.ending = std::ranges::count(chain.levels, path, &LevelSummary::path) > 0 ? Loop : Elsewhere;
    return chain;
}

} // namespace

QList<LevelChain> chainsOf(const QList<LevelSummary> &levels)
{
    QHash<QString, LevelSummary> unlisted;
    QSet<QString> ledTo;
    for (const LevelSummary &level : levels) {
        unlisted.insert(level.path, level);
        if (!level.isSetAside)
            ledTo.insert(nextPathOf(level));
    }
    // From their heads first. Whatever is left then is in a loop.
    QList<LevelChain> chains;
    for (const bool onlyHeads : {true, false}) {
        for (const LevelSummary &level : levels) {
            if (unlisted.contains(level.path) && !(onlyHeads && ledTo.contains(level.path)))
                chains.append(takeChain(level.path, unlisted));
        }
    }
    std::ranges::stable_sort(chains, {}, [](const LevelChain &chain) {
        return std::tuple(chain.levels.first().isSetAside, chain.isUnlinked(), -chain.levels.size());
    });
    return chains;
}

FolderListing FolderListing::of(const QString &folder, const FileSystem &files)
{
    return of(folder, files, [](const QString &) { return true; }, std::numeric_limits<qsizetype>::max());
}

FolderListing FolderListing::of(const QString &folder, const FileSystem &files, const NameFilter &isWanted,
                                qsizetype limit)
{
    return FolderWalk(files, isWanted, limit).list(folder);
}

FolderListing FolderListing::ofPossibleLevels(const QString &folder, const LoadContext &context)
{
    const LoadContext cached = context.cache ? context : context.withCache();
    QHash<QString, QStringList> literals;
    FolderListing listing = of(folder, context.files, [&](const QString &path) {
        if (const QStringList claimed = claimedLiteralsIn(path, cached); !claimed.isEmpty())
            literals.insert(path, claimed);
        return literals.contains(path) || !isNameOfOtherFile(path);
    });
    for (const QString &path : std::exchange(listing.files, {}))
        listing.files += literals.value(path, {path});
    return listing;
}

Message describeTooManyFiles(const QString &folder)
{
    return Message::tr("%1 holds more than %2 folders and files that could be levels, which is the limit.")
        .arg(QDir::toNativeSeparators(folder))
        .arg(mostFilesBrowsed);
}

Result<QList<Map>> openLevelsIn(const QString &folder, const LoadContext &context)
{
    const FolderListing listing = FolderListing::ofPossibleLevels(folder, context);
    if (listing.isCutShort)
        return describeTooManyFiles(folder);
    const LoadContext cached = context.withCache();
    QList<Map> levels;
    for (const QString &path : listing.files) {
        if (const std::optional<Map> level = openLevel(path, cached))
            levels.append(*level);
    }
    return levels;
}

QString usualFolderOf(const QList<LevelSummary> &levels)
{
    QHash<QString, int> counts;
    QString usual;
    for (const LevelSummary &level : levels) {
        const QString folder = QFileInfo(level.path).path();
        if (!level.isSetAside && ++counts[folder] > counts.value(usual))
            usual = folder;
    }
    return usual;
}

bool isPlainlyOther(const Map &map)
{
    return map.level.refusal && map.level.refusal->code == codes::notAMap && !refuseNonText(map.level.text);
}

void addVerdict(LevelSummary &level, const LoadContext &context, const Budget &budget)
{
    const Result<Map> map = openMap(level.path, context);
    const bool isSolvable = map && qint64(map->grid().width()) * map->grid().height() <= mostCellsSolvedUnasked;
    Solution solution = isSolvable ? solve(*map, budget) : Solution();
    // The first run found says nothing of how roomy the level is.
    if (!budget.extras.testFlag(Extra::Margin))
        solution.margin.reset();
    level.winnability = winnabilityOf(solution);
    if (isSolvable)
        level.problems += problemsOf(*map, solution).mid(0, mostProblemsKept);
}

Winnability winnabilityOf(const Solution &solution)
{
    if (solution.problem)
        return Winnability::NothingToSolve;
    if (solution.winnable == Verdict::Yes)
        return solution.margin && !solution.margin->isRoomy() ? Winnability::Barely : Winnability::Winnable;
    return solution.winnable == Verdict::No ? Winnability::Impossible : Winnability::Undecided;
}

std::optional<Map> openLevel(const QString &path, const LoadContext &context)
{
    if (!mayBeMap(path, context) || ownerOfSideFile(path))
        return std::nullopt;
    const Result<Map> map = openMap(path, context);
    return map && !isPlainlyOther(*map) ? std::optional(*map) : std::nullopt;
}

bool isSetAside(const Map &level, const QString &root)
{
    static const QRegularExpression forTests(
        R"((^|[/_-])(tests?|testing|testdata|testmaps|fixtures?|bench(marks?)?)([_-][^/]*)?/)",
        QRegularExpression::CaseInsensitiveOption);
    return level.settings.excludes(level.path)
        || (!root.isEmpty() && QDir(root).relativeFilePath(level.path).contains(forTests));
}

std::optional<LevelSummary> summarise(const QString &path, const LoadContext &context, const QString &root)
{
    static std::atomic<quint64> revisions = 0;
    const std::optional<Map> map = openLevel(path, context);
    if (!map)
        return std::nullopt;
    const QList<Diagnostic> diagnostics = diagnose(*map);
    return LevelSummary{.path = path,
                        .type = map->type(),
                        .revision = ++revisions,
                        .errors = countOf(diagnostics, Severity::Error),
                        .warnings = countOf(diagnostics, Severity::Warning),
                        .problems = problemsOf(*map, diagnostics).mid(0, mostProblemsKept),
                        .nextLevel = successorOf(*map),
                        .isSetAside = isSetAside(*map, root),
                        .isExcluded = map->settings.excludes(path),
                        .name = ownNameOf(*map),
                        .gameTitle = map->settings.title};
}

} // namespace tw
