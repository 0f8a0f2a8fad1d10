#pragma once

#include "editor/document/disk_file.h"

#include <QDir>
#include <QLockFile>

#include <QTimer>

namespace tw {

/// Unsaved work that a crashed editor left behind.
struct RecoveredFile
{
    QString path; ///< of the map; empty if it was untitled
    const Game *game = nullptr;
    Text text;
    QByteArray baseDigest; ///< see DiskFile::baseDigest()
    QString folder;        ///< where an untitled map looks for its project file
};

/// Keeps a copy of every document with unsaved changes, in a locked folder for this editor alone.
///
/// A copy is one line of JSON (version, game, path, base, folder) followed by the map's bytes.
class Recovery : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// `root` holds the folders of all editors, running or crashed.
    explicit Recovery(const QString &root, QObject *parent = nullptr);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    void protect(Document &document, const DiskFile &file);

    /// The work of editors that are no longer running. No other editor is offered it meanwhile.
    QList<RecoveredFile> claimRecoveredFiles();
    /// Deletes what was claimed, unless a document made from it can get no copy of its own.
    void discardClaimed();

signals:
    void failed(const QString &message);

private:
    QString copyPath(const Document *document) const;
    /// Returns whether all were written. The others are tried again at the next edit.
    bool writeCopies();

    QDir m_root;
    QDir m_folder;
    QLockFile m_lock;
    QHash<const Document *, const DiskFile *> m_stale;
    QTimer m_timer;
    std::vector<std::unique_ptr<QLockFile>> m_claims;
    QStringList m_claimedFiles;
};

} // namespace tw
