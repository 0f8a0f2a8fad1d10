#include "core/files/scratch_copy.h"

#include "core/files/file_system.h"

#include <QDir>

namespace tw {

namespace {

/// What a copy will hold, from the folder, with each folder before its contents.
class CopyPlan
{
public:
    /// Returns false once it is past a limit.
    bool addFolder(const QDir &root, const QString &name)
    {
        for (const QFileInfo &entry :
             QDir(root.filePath(name)).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            const QString path = QDir::cleanPath(name + '/' + entry.fileName());
            if (entry.isFile()) {
                m_entries.append({path, false});
                m_bytes += entry.size();
            } else if (isWanted(entry)) {
                m_entries.append({path, true});
                m_entered.append(entry.canonicalFilePath());
                if (!addFolder(root, path))
                    return false;
                m_entered.removeLast();
            }
            if (m_bytes > ScratchCopy::mostBytes || m_entries.size() > ScratchCopy::mostEntries)
                return false;
        }
        return true;
    }

    const QList<FileSystem::Entry> &entries() const { return m_entries; }

private:
    bool isWanted(const QFileInfo &folder) const
    {
        const QDir inside(folder.filePath());
        return folder.isDir() && folder.fileName() != u"__pycache__" && !inside.exists("pyvenv.cfg")
            && !inside.exists("conda-meta") && !m_entered.contains(folder.canonicalFilePath());
    }

    QList<FileSystem::Entry> m_entries;
    QStringList m_entered;
    qint64 m_bytes = 0;
};

std::optional<Message> copyWritable(const QString &source, const QString &target)
{
    QFile file(source);
    if (!file.copy(target))
        return Message::tr("Cannot copy %1 to a temporary folder: %2.").arg(source).arg(errorOf(file));
    QFile::setPermissions(target, QFile::permissions(target) | QFile::WriteOwner);
    return std::nullopt;
}

} // namespace

std::optional<Message> ScratchCopy::make(const QString &folder, const QSet<QString> &spellings,
                                         const std::function<bool()> &isCancelled)
{
    CopyPlan plan;
    if (!plan.addFolder(folder, "."))
        return Message::tr("The game runs in a copy of %1, which holds more than %2 GiB or %3 files.")
            .arg(folder)
            .arg(mostBytes >> 30)
            .arg(mostEntries);
    if (!m_root.isValid() || !QDir().mkpath(gameFolder()))
        return Message::tr("Cannot make a temporary folder: %1.").arg(m_root.errorString());

    QMultiHash<QString, QString> byFoldedCase;
    for (const QString &spelling : spellings)
        byFoldedCase.insert(spelling.toCaseFolded(), spelling);
    const QDir copy(gameFolder());
    for (const FileSystem::Entry &entry : plan.entries()) {
        if (isCancelled())
            return Message::tr("Cancelled.");
        if (entry.isFolder)
            copy.mkpath(entry.name);
        else if (auto failure = copyWritable(QDir(folder).filePath(entry.name), copy.filePath(entry.name)))
            return failure;
    }
    // After the files, so that no link takes the name of one.
    for (const FileSystem::Entry &entry : namesIgnoreCase ? QList<FileSystem::Entry>() : plan.entries()) {
        const QFileInfo file(copy.filePath(entry.name));
        for (const QString &spelling : byFoldedCase.values(file.fileName().toCaseFolded()))
            QFile::link(file.filePath(), file.dir().filePath(spelling));
    }
    return std::nullopt;
}

Result<QString> ScratchCopy::addFile(const QString &name, const QString &source) const
{
    if (const std::optional<Message> failure = copyWritable(source, m_root.filePath(name)))
        return *failure;
    return m_root.filePath(name);
}

QString ScratchCopy::addFolder(const QString &name) const
{
    QDir(m_root.path()).mkpath(name);
    return m_root.filePath(name);
}

} // namespace tw
