#pragma once

#include "core/files/file_changes.h"
#include "core/project/project.h"
#include "editor/document/document.h"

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

    DiskFile(Document &document, Project &project);

    State state() const { return m_state; }
    /// Identifies the version of the file that the document's changes were made on.
    const QByteArray &baseDigest() const { return m_knownDigest; }
    void assumeBase(const QByteArray &digest);
    /// Looks at the disk now. With no unsaved changes, a changed file is reloaded as an undo step.
    void refresh();

    /// Overwrites whatever is there: call refresh() and look at state() first.
    std::optional<WriteFailure> save(const QString &path, Writing writing = Writing::Atomic);
    /// Tilewright itself has moved or rewritten the file, and has given the document its part of that.
    void follow(const FileChange &change);

    /// Has the project watch the file, and all that the document has been found to depend on.
    void watch();

    /// The two ways out of Diverged. Both can be undone.
    void takeTheirs();
    void keepMine();

signals:
    void stateChanged();

private:
    void publish();
    void findCleanState();
    void setState(State state);

    Document &m_document;
    Project &m_project;
    QByteArray m_knownDigest;
    size_t m_knownStamp = 0; ///< of the file as it was last looked at
    State m_state = State::InStep;
};

} // namespace tw
