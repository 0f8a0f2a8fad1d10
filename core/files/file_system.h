#pragma once

#include "core/files/file_io.h"

#include <QHash>
#include <QMutex>

#include <array>
#include <memory>

namespace tw {

class Dependencies;

/// The one way in which the core looks at files: the disk with the open tabs over it, or memory alone.
/// A plain value, so a worker thread can have its own.
class FileSystem
{
public:
    enum class Kind { Missing, File, Folder, Other };
    enum class Query { Kind, Content, Entries };

    struct Entry
    {
        QString name;
        bool isFolder = false;
    };

    /// Has no files but those given to overlay(), by absolute paths.
    static FileSystem inMemory();

    /// From now on the file at `path` reads as `text`.
    void overlay(const QString &path, const Text &text);

    /// The same files. Whatever is asked of the copy is noted in `dependencies`.
    FileSystem recordingInto(std::shared_ptr<Dependencies> dependencies) const;

    Kind kindOf(const QString &path) const;
    bool hasFile(const QString &path) const { return kindOf(path) == Kind::File; }
    bool hasFolder(const QString &path) const { return kindOf(path) == Kind::Folder; }
    bool has(const QString &path) const { return kindOf(path) != Kind::Missing; }
    qint64 sizeOf(const QString &path) const;

    Result<Text, ReadFailure> read(const QString &path) const;
    Result<QByteArray, ReadFailure> bytes(const QString &path) const;

    /// Up to `count` bytes from the start of a file. Empty if it cannot be read.
    QByteArray head(const QString &path, qint64 count) const;

    /// By name, with numbers in their order, the folders last and nothing hidden. Nothing if the folder cannot be
    /// listed.
    std::optional<QList<Entry>> entries(const QString &folder) const;

    /// Changes whenever the answer to that query does.
    size_t stamp(Query query, const QString &path) const;

private:
    const Text *overlaid(const QString &path) const;
    void record(Query query, const QString &path) const;

    QHash<QString, Text> m_overlay; ///< by identityOf()
    std::shared_ptr<Dependencies> m_dependencies;
    bool m_hasDisk = true;
};

/// What some result was worked out from, files that were missing included. Any thread may use it.
class Dependencies
{
public:
    /// Only the first stamp of a query is kept.
    void add(FileSystem::Query query, const QString &path, size_t stamp);

    /// Whether `files` would now answer any of the queries otherwise.
    bool areStale(const FileSystem &files) const;
    QStringList paths() const;

private:
    using Stamps = QHash<std::pair<int, QString>, size_t>;
    Stamps stamps() const;

    mutable QMutex m_mutex;
    Stamps m_stamps;
};

/// As the usual file systems of Windows and macOS do.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
inline constexpr bool namesIgnoreCase = true;
#else
inline constexpr bool namesIgnoreCase = false;
#endif

/// The target of a symbolic link, as the link spells it. Empty for any other file.
QString symbolicLinkIn(const QString &path);

/// One spelling for each file, whichever links lead to it.
QString identityOf(const QString &path);

/// The same, except that a symbolic link to a file is told from that file.
QString entryIdentityOf(const QString &path);

} // namespace tw
