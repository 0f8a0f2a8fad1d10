#pragma once

#include "app/window/workspace.h"
#include "core/files/file_changes.h"

namespace tw {

/// Makes changes to a project's files and to the tabs that show them, each set as one step that can be undone.
/// A step is made whole or not at all. Unsaved work in a tab stays unsaved.
class ProjectHistory final : public QObject
{
    Q_OBJECT

public:
    explicit ProjectHistory(Workspace &workspace);

    /// Tells the user, and returns false, if the changes could not be planned or made.
    bool perform(const Result<FileChanges> &changes, const QString &name);

    /// These take the latest step, whether it is the project's or the map's that is showing.
    void undo();
    void redo();

    /// Nothing if there is no such step.
    std::optional<QString> undoText() const;
    std::optional<QString> redoText() const;

signals:
    void performed(const QString &description);

private:
    struct Step
    {
        QString name;
        UndoSerial serial = 0;
        FileChanges changes; ///< those that take it to the other list
    };

    struct Steps
    {
        QList<Step> done;
        QList<Step> undone;
    };

    /// Each project has its own, so that Undo never touches one that is not on the screen.
    const Steps &steps() const;
    void forgetUndone();
    void restoreHistory(Document &document);

    /// Null unless a map is showing.
    Document *shownDocument() const;
    bool undoesProject() const;
    bool redoesProject() const;

    /// Makes the changes of the last step of one list, and moves it to the other.
    void take(QList<Step> Steps::*from, QList<Step> Steps::*to, const QString &report);
    bool confirmDeletions(const FileChanges &changes);
    Result<FileChanges> make(const Step &step);
    void show(const FileChanges &made);

    Workspace &m_workspace;
    QHash<QString, Steps> m_steps;
    QHash<QString, Document::Snapshot> m_removedTabs; ///< by path, for when Undo or Redo brings the file back
};

} // namespace tw
