#include "core/project/project.h"

#include "core/files/address.h"
#include "core/files/paths.h"
#include "core/project/order/new_level.h"
#include "core/settings/settings_cache.h"
#include "core/text/source/lexer.h"

#include <QDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tw {

using namespace std::chrono_literals;

Project::Project(Overrides overrides, QObject *parent)
    : QObject(parent), m_overrides(std::move(overrides)), m_scanner(150ms), m_solver(250ms)
{
    m_announcing.setSingleShot(true);
    m_announcing.setInterval(100ms);
    connect(&m_announcing, &QTimer::timeout, this, [this] { publish(m_levels); });

    // A program that saves by replacing a file sends a burst of events, with no file in between.
    m_settling.setSingleShot(true);
    m_settling.setInterval(120ms);
    connect(&m_settling, &QTimer::timeout, this, &Project::refresh);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A busy folder far above must not put the look off for ever.
        if (!m_settling.isActive())
            m_settling.start();
    });
}

LoadContext Project::context() const
{
    LoadContext context = diskContext();
    for (const OpenText &open : m_tabs) {
        if (!open.path.isEmpty())
            context.files.overlay(open.path, open.text);
    }
    return context;
}

LoadContext Project::untitledContext(const QString &folder) const
{
    LoadContext context = diskContext();
    if (isOnDisk(folder))
        context.overrides.untitledFolder = folder;
    return context;
}

void Project::setOpenText(FileId file, const OpenText &open)
{
    const Winnability verdict = m_tabs.value(file).winnability;
    m_tabs.insert(file, open)->winnability = verdict;
    scan();
}

void Project::removeOpenText(FileId file)
{
    m_tabs.remove(file);
    scan();
}

void Project::setVerdict(FileId file, Winnability winnability)
{
    if (const auto open = m_tabs.find(file); open != m_tabs.end())
        open->winnability = winnability;
    announceVerdicts();
}

void Project::openFolder(const QString &folder)
{
    m_openedFolder = QDir(folder).absolutePath();
    showFolder(m_openedFolder);
}

void Project::setCurrentMap(const Map &map)
{
    if (map.path.isEmpty() || hasOpenedFolder())
        return;
    const QString settingsFolder = QFileInfo(map.settings.path).absolutePath();
    if (!map.settings.path.isEmpty() && isInside(map.path, settingsFolder))
        showFolder(settingsFolder);
    else if (!level(map.path)) // a level in a subfolder stays among the others
        showFolder(QFileInfo(map.path).absolutePath());
}

void Project::showFolder(const QString &folder)
{
    if (std::exchange(m_folder, folder) == folder)
        return;
    m_cache.clear();
    m_listedFolder.clear();
    m_isCutShort = false;
    m_solver.cancel();
    publish({});
    scan();
    emit folderChanged();
}

const LevelSummary *Project::level(const QString &path) const
{
    const auto found = std::ranges::find(m_levels, path, &LevelSummary::path);
    return found == m_levels.end() ? nullptr : &*found;
}

QString Project::title() const
{
    const QString title = m_levels.isEmpty() ? QString() : m_levels.first().gameTitle;
    const bool isShared = std::ranges::count(m_levels, title, &LevelSummary::gameTitle) == m_levels.size();
    return isShared && !title.isEmpty() ? title : QFileInfo(m_folder).fileName();
}

QString Project::usualFolder() const
{
    const QString usual = usualFolderOf(m_levels);
    return usual.isEmpty() ? m_folder : usual;
}

QList<Map> Project::modelsFor(MapType type, const QString &folder) const
{
    constexpr int mostModels = 30;
    const LoadContext cached = context().withCache();
    QList<Map> models;
    for (const LevelSummary &level : m_levels) {
        const bool isBeside = level.type == type && QFileInfo(level.path).path() == folder;
        if (isBeside && models.size() < mostModels) {
            if (const std::optional<Map> map = openLevel(level.path, cached))
                models.append(*map);
        }
    }
    return neighboursAmong(models, type, folder, m_folder);
}

void Project::listAtOnce()
{
    scan();
    m_scanner.hurry();
}

QString Project::rootFor(const QString &mapPath) const
{
    if (isInside(mapPath, m_openedFolder))
        return m_openedFolder;
    const QString folder = QFileInfo(mapPath).absolutePath();
    return repositoryOf({}, folder).value_or(folder);
}

QString Project::homeOf(const Map &map) const
{
    const QString settingsFolder = QFileInfo(map.settings.path).absolutePath();
    return !map.settings.path.isEmpty() && isInside(map.path, settingsFolder) ? settingsFolder : rootFor(map.path);
}

void Project::watch(const QStringList &paths)
{
    // Systems limit the watches of each user. Beyond this, changes are seen when the window is activated.
    constexpr qsizetype mostWatches = 4000;
    const qsizetype before = m_wanted.size();
    for (const QString &level : paths) {
        const QString path = fileOf(level);
        if (!isOnDisk(path) || m_wanted.contains(path) || m_wanted.size() >= mostWatches)
            continue;
        for (const QString &each : ancestorsOf(path) + QStringList{path})
            m_wanted.insert(each);
    }
    // The next look sets the watches, and also sees whatever happened before they were set.
    if (m_wanted.size() > before && !m_settling.isActive())
        m_settling.start();
}

/// A watch follows its file when that is moved or replaced, so all are set anew before each look.
void Project::rewatch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    QStringList present = m_wanted.values();
    present.removeIf([disk = FileSystem()](const QString &path) { return !disk.has(path); });
    if (!present.isEmpty())
        m_watcher.addPaths(present);
}

void Project::refresh()
{
    rewatch();
    emit diskChanged();
    if (!m_scanner.isBusy())
        scan();
    else if (!m_settling.isActive())
        m_settling.start();
}

void Project::scan()
{
    m_scanner.request([this, folder = m_folder, context = context(), known = m_cache,
                       settings = m_settings](QPromise<BackgroundJob::Delivery> &promise) {
        const Scan found =
            Scan::of(folder, {context.files, context.overrides, settings}, known, [&] { return promise.isCanceled(); });
        promise.addResult([this, found] { receive(found); });
    });
    // The delay is there to gather edits, and must not keep an empty list on the screen.
    if (!isListed())
        m_scanner.hurry();
}

Project::Scan Project::Scan::of(const QString &folder, LoadContext context, Cache known,
                                const std::function<bool()> &isCancelled)
{
    if (!context.cache || context.cache->dependencies().areStale(context.files)) {
        context = context.withCache();
        known.clear();
    }
    Scan scan{.folder = folder, .settings = context.cache};
    if (folder.isEmpty())
        return scan;
    const auto listed = std::make_shared<Dependencies>();
    const FolderListing listing = FolderListing::ofPossibleLevels(
        folder, {context.files.recordingInto(listed), context.overrides, context.cache});
    scan.isCutShort = listing.isCutShort;
    const auto isProgram = [](const QString &path) { return source::languageOf(path) && !path.endsWith(".json"); };
    const QString home = repositoryOf(context.files, folder).value_or(folder);
    scan.hasCode = !FolderListing::of(home, context.files, isProgram, mostFilesBrowsed).files.isEmpty();

    QList<LevelSummary> levels;
    QStringList levelPaths;
    for (const QString &path : listing.files) {
        if (isCancelled())
            break;
        Known level = known.value(path);
        if (!level.dependencies || level.dependencies->areStale(context.files)) {
            level.dependencies = std::make_shared<Dependencies>();
            const FileSystem files = context.files.recordingInto(level.dependencies);
            level.summary = summarise(path, {files, context.overrides, context.cache}, folder);
        }
        scan.cache.insert(path, level);
        if (level.summary) {
            levels.append(*level.summary);
            levelPaths += level.dependencies->paths();
        }
    }
    scan.watchedPaths = listed->paths() + context.cache->dependencies().paths() + levelPaths;
    for (const LevelChain &chain : chainsOf(levels))
        scan.levels += chain.levels;
    return scan;
}

void Project::receive(const Scan &scan)
{
    m_listedFolder = scan.folder;
    m_isCutShort = scan.isCutShort;
    const bool hadCode = std::exchange(m_hasCode, scan.hasCode);
    m_settings = scan.settings;
    // Verdicts may have come in since the scan began.
    const Cache before = std::exchange(m_cache, scan.cache);
    for (auto known = m_cache.begin(); known != m_cache.end(); ++known) {
        if (before.value(known.key()).dependencies == known->dependencies)
            *known = before[known.key()];
    }
    watch(scan.watchedPaths);
    publish(scan.levels);
    if (hadCode != m_hasCode)
        emit levelsChanged();
    solvePending();
}

void Project::publish(QList<LevelSummary> levels)
{
    for (LevelSummary &level : levels) {
        level = *m_cache[level.path].summary;
        for (const OpenText &open : std::as_const(m_tabs)) {
            if (open.path != level.path)
                continue;
            level.isUnsaved = open.isUnsaved;
            if (open.winnability != Winnability::Pending)
                level.winnability = open.winnability;
        }
    }
    if (std::exchange(m_levels, levels) != levels || levels.isEmpty())
        emit levelsChanged();
}

/// They may come in by the hundred, so several go out together.
void Project::announceVerdicts()
{
    if (!m_announcing.isActive())
        m_announcing.start();
}

void Project::solvePending()
{
    QList<Known> pending;
    for (const LevelSummary &level : std::as_const(m_levels)) {
        if (const Known &known = m_cache[level.path]; known.summary->winnability == Winnability::Pending)
            pending.append(known);
    }
    if (std::ranges::all_of(pending,
                            [&](const Known &known) { return m_beingSolved.contains(known.summary->revision); }))
        return;
    m_beingSolved.clear();
    for (const Known &known : std::as_const(pending))
        m_beingSolved.insert(known.summary->revision);

    m_solver.request([this, pending, context = context().withCache()](QPromise<BackgroundJob::Delivery> &promise) {
        const auto solveOne = [&](Known known, Extras extras) {
            addVerdict(*known.summary, context,
                       {.deadline = QDeadlineTimer(2s),
                        .isCancelled = [&] { return promise.isCanceled(); },
                        .extras = extras});
            promise.addResult([this, known] {
                if (const auto cached = m_cache.find(known.summary->path);
                    cached != m_cache.end() && cached->dependencies == known.dependencies) {
                    *cached = known;
                    announceVerdicts();
                }
            });
            return known.summary->winnability;
        };
        // No verdict waits for another level's margin.
        QList<Known> winnable;
        for (const Known &known : pending) {
            if (!promise.isCanceled() && solveOne(known, {}) == Winnability::Winnable)
                winnable.append(known);
        }
        for (const Known &known : std::as_const(winnable)) {
            if (!promise.isCanceled())
                solveOne(known, Extra::Margin);
        }
#ifdef __GLIBC__
        // It would keep for good what the largest search has used.
        malloc_trim(0);
#endif
    });
}

} // namespace tw
