#include "core/project/project.h"

#include "core/files/paths.h"

#include <QDir>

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

void Project::setOpenText(const QObject *tab, const OpenText &open)
{
    if (!m_tabs.contains(tab)) {
        connect(tab, &QObject::destroyed, this, [this, tab] {
            m_tabs.remove(tab);
            scan();
        });
    }
    m_tabs.insert(tab, open);
    scan();
}

void Project::openFolder(const QString &folder)
{
    m_openedFolder = QDir(folder).absolutePath();
    showFolder(m_openedFolder);
}

void Project::setCurrentMap(const Map &map)
{
    if (map.path.isEmpty())
        return;
    const QString settingsFolder = QFileInfo(map.settings.path).absolutePath();
    if (!m_openedFolder.isEmpty() && map.path.startsWith(m_openedFolder + '/'))
        showFolder(m_openedFolder);
    else if (!map.settings.path.isEmpty() && map.path.startsWith(settingsFolder + '/'))
        showFolder(settingsFolder);
    else if (!level(map.path)) // a level in a subfolder stays among the others
        showFolder(QFileInfo(map.path).absolutePath());
}

void Project::showFolder(const QString &folder)
{
    if (std::exchange(m_folder, folder) == folder)
        return;
    m_cache.clear();
    m_solver.cancel();
    publish({});
    scan();
    m_scanner.hurry();
}

const LevelSummary *Project::level(const QString &path) const
{
    const auto found = std::ranges::find(m_levels, path, &LevelSummary::path);
    return found == m_levels.end() ? nullptr : &*found;
}

void Project::refreshAtOnce()
{
    m_scanner.cancel();
    refresh();
    m_scanner.hurry();
}

QString Project::rootFor(const QString &mapPath) const
{
    if (!m_openedFolder.isEmpty() && mapPath.startsWith(m_openedFolder + '/'))
        return m_openedFolder;
    const FileSystem disk;
    const QStringList folders = foldersAbove(disk, mapPath);
    return disk.has(folders.last() + "/.git") ? folders.last() : folders.first();
}

void Project::watch(const QStringList &paths)
{
    // Systems limit the watches of each user. Beyond this, changes are seen when the window is activated.
    constexpr qsizetype mostWatches = 4000;
    const qsizetype before = m_wanted.size();
    for (const QString &path : paths) {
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
    m_scanner.request(
        [this, folder = m_folder, context = context(), old = m_cache](QPromise<BackgroundJob::Delivery> &promise) {
            constexpr qsizetype mostLevels = 2000;
            const auto listed = std::make_shared<Dependencies>();
            const FolderListing listing = folder.isEmpty()
                ? FolderListing()
                : FolderListing::of(folder, context.files.recordingInto(listed), mostFilesBrowsed);
            QStringList paths = listed->paths();
            QList<LevelSummary> levels;
            Cache cache;
            for (const QString &path : listing.files) {
                if (promise.isCanceled() || levels.size() == mostLevels)
                    break;
                Known known = old.value(path);
                if (!known.dependencies || known.dependencies->areStale(context.files)) {
                    known.dependencies = std::make_shared<Dependencies>();
                    known.summary =
                        summarise(path, {context.files.recordingInto(known.dependencies), context.overrides}, folder);
                }
                cache.insert(path, known);
                if (known.summary) {
                    levels.append(*known.summary);
                    paths += known.dependencies->paths();
                }
            }
            QList<LevelSummary> ordered;
            for (const LevelChain &chain : chainsOf(levels))
                ordered += chain.levels;
            promise.addResult([this, folder, cache, paths, levels = ordered] {
                m_listedFolder = folder;
                // Verdicts may have come in since the scan began.
                const Cache before = std::exchange(m_cache, cache);
                for (auto known = m_cache.begin(); known != m_cache.end(); ++known) {
                    if (before.value(known.key()).dependencies == known->dependencies)
                        *known = before[known.key()];
                }
                watch(paths);
                publish(levels);
                solvePending();
            });
        });
}

void Project::publish(QList<LevelSummary> levels)
{
    for (LevelSummary &level : levels) {
        level = *m_cache[level.path].summary;
        level.isUnsaved = std::ranges::any_of(
            std::as_const(m_tabs), [&](const OpenText &open) { return open.isUnsaved && open.path == level.path; });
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
        if (level.winnability == Winnability::Pending)
            pending.append(m_cache[level.path]);
    }
    if (std::ranges::all_of(pending, [&](const Known &known) { return m_beingSolved.contains(known.dependencies); }))
        return;
    m_beingSolved.clear();
    std::ranges::transform(pending, std::back_inserter(m_beingSolved), &Known::dependencies);

    m_solver.request([this, pending, context = context()](QPromise<BackgroundJob::Delivery> &promise) {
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
    });
}

} // namespace tw
