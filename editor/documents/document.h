#pragma once

#include "core/game/game.h"
#include "core/project/history/history.h"
#include "editor/documents/disk_file.h"
#include "editor/documents/notice.h"

namespace tw {

/// One open map. Every change, from whichever source, replaces lines of its text and is a step in the History.
///
/// A gesture stages its work, which shows at once. It then commits it as one step, or cancels it.
class Document final : public QObject
{
    Q_OBJECT

public:
    Document(Map map, History &history, Project &project, QObject *parent = nullptr);

    /// Changes when the document is saved under another name.
    FileId id() const { return m_id; }

    /// With the staged edits.
    const Map &map() const { return m_map; }
    const Map &committed() const { return m_committed; }
    bool hasStagedEdits() const { return m_map.level.text != m_committed.level.text || m_stagedStart; }

    DiskFile &file() { return m_file; }
    const DiskFile &file() const { return m_file; }
    bool isModified() const { return m_file.isModified(); }

    QString title() const;
    /// The title for as long as the document has no file.
    void setWorkingTitle(const QString &title);

    /// Adds to the staged edits. Returns false, and says why in a notice, if the edit is refused.
    bool stage(const Edit &edit) { return stageOn(m_map, edit); }
    /// Replaces the staged edits with `edit` as made on `base`, an earlier state of this document.
    bool stageOn(const Map &base, const Edit &edit);
    void commit(const QString &name);
    void cancel();

    /// As one step. The failure of an edit that a game refused to plan becomes a notice.
    bool apply(const Result<Edit> &edit, const QString &name);
    void replaceText(const Text &text, const QString &name, StepLabel::Merging merging = StepLabel::Merging::Never);

    /// Goes back to the saved text. The history forgets the edits since, where nothing else builds on them.
    void discardChanges();

    /// Undoes the latest step that touches this document, if nothing is in its way.
    void undo();
    /// The last step done in this document. It is the same again when Undo or Redo returns to this state.
    StepId latestStep() const { return m_history.latestStepOf(m_id); }

    /// From now on this is the document of the file at `path`. Its old file stays as it was saved.
    void adoptPath(const QString &path);

    /// For this map alone, whatever its project says.
    void setOverrides(const Overrides &overrides);

    /// The other files on which the map's settings and problems depend.
    const Dependencies &dependencies() const { return *m_dependencies; }

    /// For an edit that the file's encoding cannot hold. It is made if the user agrees to convert the file.
    void offerUtf8(const Message &why, const Edit &edit = {});
    void notify(const Notice &notice) { emit noticePosted(notice); }

    /// Gives up what is unsaved, and stops following the history and the disk.
    void close();

signals:
    /// The text, the path, the settings or the game is another.
    void changed(const tw::Map &before);
    /// A step of the history has been made, undone or redone in this document.
    void stepped();
    void titleChanged();
    /// A step of the history has deleted its file.
    void deleted();

    void noticePosted(const tw::Notice &notice);
    /// The user has put the start that the project file gives in this cell.
    void startPlaced(tw::Cell cell);
    /// The edit, made on `base`, has moved cells from under these lists of the header.
    void objectsLeftBehind(const QStringList &lists, const tw::Map &base, const tw::Edit &edit);

private:
    void followHistory(FileId file, const std::optional<FileChange> &onDisk);
    void followProject();
    MapType typeByProject();
    void readSettings(MapType type, const QString &path);
    void show(Map map);

    History &m_history;
    Project &m_project;
    Map m_map;
    Map m_committed;
    std::optional<Cell> m_stagedStart;
    FileId m_id;
    std::shared_ptr<Dependencies> m_dependencies;
    bool m_hasProjectsGame = false; ///< whether the project file named a game when it was last read
    bool m_isDeleted = false;
    QString m_workingTitle = tr("Untitled");
    DiskFile m_file;
};

} // namespace tw
