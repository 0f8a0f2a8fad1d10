#pragma once

#include "core/files/file_changes.h"
#include "core/files/file_io.h"
#include "core/project/project.h"

namespace tw {

class Document;

/// Ties a document to its file: saves it, and notices what other programs do to it.
class DiskFile final : public QObject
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
    bool isModified() const { return m_isModified; }

    /// As it was last read or written. An untitled document counts the text that it began with.
    const Text &savedText() const { return m_savedText; }
    /// For a text that is the user's work from the start, and has no file yet.
    void markUnsaved();

    /// Identifies the version of the file that the document's changes were made on.
    const QByteArray &baseDigest() const { return m_baseDigest; }
    void assumeBase(const QByteArray &digest);
    static QByteArray digestOf(const Text &text);

    /// Looks at the disk now. With no unsaved changes, a changed file is reloaded as a step.
    void refresh();
    /// The same, unless the file's size and times are as they were at the last look.
    void refreshIfTouched();

    /// Overwrites whatever is there: call refresh() and look at state() first.
    std::optional<WriteFailure> save(const QString &path, Writing writing = Writing::Atomic);
    /// Tilewright itself has moved or rewritten the file.
    void follow(const FileChange &change);

    /// Gives the project the document's text as it now is.
    void publish();
    /// Has the project watch the file, and all that the document has been found to depend on.
    void watch();

    /// The two ways out of Diverged. Both can be undone.
    void takeTheirs();
    void keepMine();

signals:
    void stateChanged();
    void modifiedChanged();

private:
    void setSaved(const Text &text);
    void setState(State state);

    Document &m_document;
    Project &m_project;
    Text m_savedText;
    QByteArray m_baseDigest;
    size_t m_knownStamp = 0;
    State m_state = State::InStep;
    bool m_isNeverSaved = false;
    bool m_isModified = false;
};

} // namespace tw
