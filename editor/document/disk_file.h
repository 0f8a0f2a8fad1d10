#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tw {

/// Ties a document to its file: saves it, and notices what others do to the file and its project.
class DiskFile : public QObject
{
    Q_OBJECT

public:
    enum class State {
        InStep,
        Diverged, ///< changed outside while there were unsaved changes here
        Deleted,
    };

    enum class Writing { Atomic, InPlace };

    DiskFile(Document &document, Files files);

    State state() const { return m_state; }
    /// Identifies the version of the file that the document's changes were made on.
    const QByteArray &baseDigest() const { return m_knownDigest; }
    void assumeBase(const QByteArray &digest);
    /// Looks at the disk now. With no unsaved changes, a changed file is reloaded as an undo step.
    void refresh();

    /// Overwrites whatever is there: call refresh() and look at state() first.
    std::optional<WriteFailure> save(const QString &path, Writing writing = Writing::Atomic);
    /// The two ways out of Diverged. Both can be undone.
    void takeTheirs();
    void keepMine();

signals:
    void stateChanged();

private:
    void watch();
    void refreshProject();
    void setState(State state);

    Document &m_document;
    Files m_files;
    QByteArray m_knownDigest;
    QByteArray m_projectStamp;
    State m_state = State::InStep;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace tw
