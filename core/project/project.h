#pragma once

#include "core/project/background_job.h"
#include "core/project/folder.h"
#include "core/project/history/step.h"

#include <QFileSystemWatcher>

namespace tw {

/// The one place that knows what is on disk: the user's folder and its levels, with the open tabs over them.
/// It notices what other programs do there. Panels and documents only watch it.
class Project : public QObject
{
    Q_OBJECT

public:
    explicit Project(Overrides overrides = {}, QObject *parent = nullptr);

    /// The disk as the open tabs overlay it, and what the command line asked for.
    LoadContext context() const;

    /// The same without the tabs, to open or compare a file.
    LoadContext diskContext() const { return {{}, m_overrides}; }

    /// The same for a map with no path, which takes the project file that applies in `folder`.
    LoadContext untitledContext(const QString &folder) const;

    void setArcadeFolder(const QString &folder) { m_overrides.arcadeFolder = folder; }

    struct OpenText
    {
        QString path;
        Text text;
        bool isUnsaved = false;
        Winnability winnability = Winnability::Pending; ///< the tab's own solver has more time than the project's
    };

    void setOpenText(FileId file, const OpenText &open);
    void removeOpenText(FileId file);

    /// The verdict that this open file's tab shows, or Pending while it has none.
    void setVerdict(FileId file, Winnability winnability);

    /// Lists this folder until another is opened.
    void openFolder(const QString &folder);
    bool hasOpenedFolder() const { return !m_openedFolder.isEmpty(); }

    /// While no folder has been opened, the one that is listed is the current map's.
    void setCurrentMap(const Map &map);

    /// The one whose levels are listed. Empty if there is none.
    const QString &folder() const { return m_folder; }
    /// That of the game which all its levels belong to, or else the folder's name.
    QString title() const;

    /// In playing order. They may lag a moment behind the disk, and their verdicts follow.
    const QList<LevelSummary> &levels() const { return m_levels; }

    /// Whether levels() is of folder() yet.
    bool isListed() const { return m_listedFolder == m_folder; }

    /// Whether the folder holds more than mostFilesBrowsed, so that levels() may lack some.
    bool isCutShort() const { return m_isCutShort; }

    /// Whether the folder or its repository holds any program.
    bool hasCode() const { return m_hasCode; }

    /// Where a new level belongs: with most of the others.
    QString usualFolder() const;

    /// Some levels of this game for a new one in that folder to take after, the closest model first.
    QList<Map> modelsFor(MapType type, const QString &folder) const;

    /// Null if it is not one of levels().
    const LevelSummary *level(const QString &path) const;

    /// Where a project file for this map belongs: the opened folder if the map is in it, or else its repository, or
    /// else its own folder.
    QString rootFor(const QString &mapPath) const;

    /// The folder to open for this map's project: that of its project file, or else rootFor() it.
    QString homeOf(const Map &map) const;

    /// From now on, a change to any of these paths leads to diskChanged(), even if nothing is there yet.
    void watch(const QStringList &paths);

    /// Looks at the disk now. Network drives, for one, send no notice of changes.
    void refresh();

    /// Lists the levels anew without the pause that gathers edits: after a step whose effect shows only there.
    void listAtOnce();

signals:
    /// Something may have changed. Whoever has Dependencies can ask them whether it matters.
    void diskChanged();
    void folderChanged();
    void levelsChanged();

private:
    struct Known
    {
        std::optional<LevelSummary> summary;
        std::shared_ptr<Dependencies> dependencies;
    };
    using Cache = QHash<QString, Known>;

    /// One look at a folder, on a worker.
    struct Scan
    {
        QString folder;
        std::shared_ptr<SettingsCache> settings;
        Cache cache{};
        QList<LevelSummary> levels{};
        QStringList watchedPaths{};
        bool isCutShort = false;
        bool hasCode = false;

        /// Reads again only those of the `known` levels that have gone stale.
        static Scan of(const QString &folder, LoadContext context, Cache known,
                       const std::function<bool()> &isCancelled);
    };

    void showFolder(const QString &folder);
    void scan();
    void receive(const Scan &scan);
    /// `levels` has the order, and the cache has the verdicts.
    void publish(QList<LevelSummary> levels);
    void solvePending();
    void rewatch();
    void announceVerdicts();

    Overrides m_overrides;
    QHash<FileId, OpenText> m_tabs;
    QString m_openedFolder;
    QString m_folder;
    QString m_listedFolder;
    QList<LevelSummary> m_levels;
    bool m_isCutShort = false;
    bool m_hasCode = false;
    Cache m_cache;
    std::shared_ptr<SettingsCache> m_settings; ///< that the cached levels were read with
    QSet<QString> m_wanted;                    ///< the paths to watch, with all the folders above them
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QTimer m_announcing;
    BackgroundJob m_scanner;
    QSet<quint64> m_beingSolved; ///< the levels' revisions
    BackgroundJob m_solver;
};

} // namespace tw
