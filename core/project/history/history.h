#pragma once

#include "core/files/journal.h"
#include "core/project/history/step.h"

#include <QElapsedTimer>
#include <QHash>
#include <QObject>

namespace tw {

/// Every step that the user has made, in one list: strokes, typing, actions on levels and changes of settings.
///
/// It knows the present text of each file in that list: the unsaved one while the file is open, and otherwise the
/// disk's. A step is undone in all its files or in none. Later steps in the same files stay as they are, unless they
/// changed the same lines or the links between levels: then they are in the way.
class History final : public QObject
{
    Q_OBJECT

public:
    enum class Direction { Undo, Redo };

    /// What is on the screen. Undo takes the latest step that touches it.
    struct Scope
    {
        std::optional<FileId> file{};

        /// Brings in the steps that wrote to such a path. May be null.
        std::function<bool(const QString &path)> includesPath{};
    };

    /// Why a step could not be undone or redone.
    struct Obstacle
    {
        Message message;
        QString editedPath{};      ///< the file whose own edits are in the way, if that is the cause
        bool isBrokenLink = false; ///< nothing would be lost, so the user may insist
    };

    /// For a link that the history knows nothing of: one that came by Save As, or from another program.
    enum class BrokenLinks { Refuse, Accept };

    explicit History(Journal journal = Journal(), QObject *parent = nullptr);

    /// A file that was open before keeps its id and its steps. An untitled one has an empty path.
    FileId open(const QString &path, const Text &text);
    /// Its text must be the saved one again, unless it is untitled.
    void close(FileId file);
    /// Closes `file`, and opens `path` with its text and its latest edits.
    FileId openCopy(FileId file, const QString &path);

    const Text &textOf(FileId file) const { return m_files.constFind(file)->text; }
    StepId latestStepOf(FileId file) const;

    /// Gives an open file another text, as one step.
    void edit(FileId file, const Text &text, const StepLabel &label);
    /// Forgets the latest edits of an open file, if that leads back to `text`. Returns whether it does. Steps that
    /// wrote to the file meanwhile stay.
    bool forgetEditsSince(FileId file, const Text &text);

    /// Makes changes on the disk, as one step, or else says why not. Unsaved work in those files stays unsaved.
    [[nodiscard]] std::optional<Message> write(const FileChanges &changes, const StepLabel &label);

    /// The step that take() would take, until the history changes. Null if there is none.
    const Step *next(Direction direction, const Scope &scope) const;
    std::optional<QString> nextName(Direction direction, const Scope &scope) const;
    [[nodiscard]] std::optional<Obstacle> take(Direction direction, const Scope &scope,
                                               BrokenLinks brokenLinks = BrokenLinks::Refuse);
    /// Gives that step up for good, so that it does not bar the way to those beyond it.
    void skip(Direction direction, const Scope &scope);

signals:
    /// An open file has another text or path. `onDisk` is what was done to its file, if anything was.
    void fileChanged(tw::FileId file, const std::optional<tw::FileChange> &onDisk);
    /// Follows fileChanged(), for a step that wrote to the disk.
    void written(const tw::FileChanges &changes);
    /// Follows both. nextName() may have another answer.
    void changed();

private:
    struct File
    {
        QString path{};
        Text text{};
        bool isOpen = false;
        bool isDeleted = false;
        QFileDevice::Permissions permissions{}; ///< these two are for bringing a deleted file back
        QString symbolicLink{};
    };

    /// One file's new text, and what is done to it on the disk.
    struct Update
    {
        FileId file;
        Text text;
        std::optional<FileChange> onDisk{};
    };
    using Updates = QList<Update>;

    FileId addFile(const QString &path);
    FileId fileAt(const QString &path, const Text &text);
    FileId fileToCreate(const QString &path);
    void catchUp(FileId file, const Text &text);
    void catchUpWithDisk(const QList<FileId> &files);

    Steps &stepsToTake(Direction direction) { return direction == Direction::Undo ? m_done : m_undone; }
    bool isInScope(const Step &step, const Scope &scope) const;
    std::optional<qsizetype> nextIndex(Direction direction, const Scope &scope) const;
    Obstacle obstacleOf(const Step &later, FileId file, Direction direction) const;
    Result<Updates> updatesReverting(const Step &step) const;
    static FileChanges changesOnDisk(const Updates &updates);
    std::optional<Message> writeUpdates(const QString &name, const Updates &updates) const;

    Step record(Step step, const Updates &updates);
    void push(Step::Kind kind, const StepLabel &label, const Updates &updates);
    bool mergesWithLatest(Step::Kind kind, const StepLabel &label, const Updates &updates) const;
    void forgetRedoAfter(const Step &step);
    void announce(const Updates &updates);

    Journal m_journal;
    QHash<FileId, File> m_files;
    QHash<QString, FileId> m_fileIds; ///< by entryIdentityOf() their paths
    Steps m_done;
    Steps m_undone; ///< the undoing of each is a step here, so Redo is Undo with the lists swapped
    quint64 m_lastId = 0;
    QElapsedTimer m_sinceLatestStep; ///< invalid once the latest step can take no more
};

} // namespace tw
