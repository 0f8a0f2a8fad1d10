#include "editor/documents/recovery.h"

#include "core/catalog.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace tw {
namespace {

constexpr auto lockName = "lock";
constexpr auto journalName = "step.journal";

/// Nothing if the file is damaged or from a later version. It is then left where it is.
std::optional<RecoveredFile> readRecoveredFile(const QString &copyPath)
{
    QFile file(copyPath);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject head = QJsonDocument::fromJson(file.readLine()).object();
    const MapType type = typeWithKey(head["game"].toString());
    const auto text = readText(file);
    if (head["version"].toInt() != Recovery::formatVersion || !type || !text)
        return std::nullopt;
    return RecoveredFile{head["path"].toString(), type, *text, QByteArray::fromHex(head["base"].toString().toLatin1()),
                         head["folder"].toString()};
}

} // namespace

Recovery::Recovery(const QString &root, QObject *parent)
    : QObject(parent), m_root(root), m_folder(m_root.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder.filePath(lockName))
{
    m_folder.mkpath(".");
    m_lock.tryLock();
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeCopies);
}

Recovery::~Recovery()
{
    m_lock.unlock();
    for (const QString &copy : m_folder.entryList({"*.recovery"}))
        m_folder.remove(copy);
    if (!m_folder.exists(journalName))
        m_folder.removeRecursively();
}

QString Recovery::usualRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tilewright/recovery";
}

Journal Recovery::journal() const
{
    return Journal(m_folder.filePath(journalName));
}

void Recovery::protect(Document &document)
{
    const auto mark = [this, &document] { markStale(document); };
    connect(&document, &Document::stepped, this, mark);
    connect(&document.file(), &DiskFile::modifiedChanged, this, mark);
    mark();
}

void Recovery::release(Document &document)
{
    document.disconnect(this);
    document.file().disconnect(this);
    m_stale.remove(&document);
    QFile::remove(copyPath(document));
}

void Recovery::markStale(Document &document)
{
    if (!document.isModified()) {
        m_stale.remove(&document);
        QFile::remove(copyPath(document));
        return;
    }
    m_stale.insert(&document);
    if (!m_timer.isActive())
        m_timer.start();
}

Leftovers Recovery::claim()
{
    Leftovers leftovers;
    for (const QFileInfo &entry :
         m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        const QDir folder(entry.filePath());
        auto lock = std::make_unique<QLockFile>(folder.filePath(lockName));
        // A lock is stale only if its process is gone, however old it is.
        lock->setStaleLockTime(0);
        const QFileInfoList copies = folder.entryInfoList({"*.recovery"}, QDir::Files, QDir::Name);
        const bool isJustStarting = copies.isEmpty() && !folder.exists(journalName) && !folder.exists(lockName);
        if (isJustStarting || !lock->tryLock())
            continue;
        for (const QFileInfo &copy : copies) {
            if (const std::optional<RecoveredFile> recovered = readRecoveredFile(copy.filePath())) {
                leftovers.files.append(*recovered);
                m_claimedFiles.append(copy.filePath());
            }
        }
        if (const std::optional<JournalEntry> step = Journal(folder.filePath(journalName)).interrupted())
            leftovers.steps.append({*step, folder.filePath(journalName)});
        m_claims.push_back(std::move(lock));
    }
    return leftovers;
}

void Recovery::discardClaimed()
{
    if (!writeCopies())
        return;
    for (const QString &file : std::exchange(m_claimedFiles, {}))
        QFile::remove(file);
    for (const std::unique_ptr<QLockFile> &lock : std::exchange(m_claims, {})) {
        lock->unlock();
        m_root.rmdir(QFileInfo(lock->fileName()).path());
    }
}

QString Recovery::copyPath(const Document &document) const
{
    return m_folder.filePath(QString::number(quintptr(&document), 16) + ".recovery");
}

bool Recovery::writeCopies()
{
    for (Document *document : std::exchange(m_stale, {})) {
        const Map &map = document->committed();
        const QJsonObject head{{"version", formatVersion},
                               {"game", keyOf(map.type())},
                               {"path", map.path},
                               {"base", QString::fromLatin1(document->file().baseDigest().toHex())},
                               {"folder", map.context.overrides.untitledFolder}};
        const QByteArray copy = QJsonDocument(head).toJson(QJsonDocument::Compact) + '\n' + map.level.text.bytes();
        if (const std::optional<WriteFailure> failure = writeAtomically(copyPath(*document), copy)) {
            m_stale.insert(document);
            document->notify({tr("Your unsaved work has no recovery copy. %1").arg(failure->message.toString())});
        }
    }
    return m_stale.isEmpty();
}

} // namespace tw
