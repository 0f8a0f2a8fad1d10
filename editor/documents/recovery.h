#pragma once

#include "core/files/journal.h"
#include "editor/documents/document.h"

#include <QDir>
#include <QLockFile>
#include <QSet>
#include <QTimer>

namespace tw {

/// Unsaved work that a crashed editor left behind.
struct RecoveredFile
{
    QString path; ///< of the map; empty if it was untitled
    MapType type;
    Text text;
    QByteArray baseDigest; ///< see DiskFile::baseDigest()
    QString folder;        ///< where an untitled map looks for its project file
};

/// A step that a crashed editor was in the middle of.
struct InterruptedStep
{
    JournalEntry entry;
    QString notePath; ///< to be removed once the step has been finished or taken back
};

/// What crashed editors left behind.
struct Leftovers
{
    QList<RecoveredFile> files;
    QList<InterruptedStep> steps;
};

/// Keeps a copy of every document with unsaved changes, and the journal, in a locked folder for this editor alone.
///
/// A copy is one line of JSON (version, game, path, base, folder) followed by the map's bytes.
class Recovery final : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// `root` holds the folders of all editors, running or crashed.
    explicit Recovery(const QString &root, QObject *parent = nullptr);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    static QString usualRoot();

    Journal journal() const;

    void protect(Document &document);
    void release(Document &document);

    /// Without the usual pause. Returns whether all were written; the others are tried again at the next edit.
    bool writeCopies();

    /// The work of editors that are no longer running. No other editor is offered it meanwhile.
    Leftovers claim();
    /// Deletes the copies that were claimed, unless a document made from one can get no copy of its own.
    void discardClaimed();

private:
    QString copyPath(const Document &document) const;
    void markStale(Document &document);

    QDir m_root;
    QDir m_folder;
    QLockFile m_lock;
    QSet<Document *> m_stale;
    QTimer m_timer;
    std::vector<std::unique_ptr<QLockFile>> m_claims;
    QStringList m_claimedFiles;
};

} // namespace tw
