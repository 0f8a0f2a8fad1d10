#include "core/files/file_system.h"

#include "core/files/address.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <filesystem>

namespace tw {

namespace {

/// Sorts "level2" before "level10". QCollator would make the order depend on the machine's locale and on ICU.
QString naturalOrderKey(const QString &name)
{
    constexpr int digits = 20;
    static const QRegularExpression number("[0-9]+");
    QString key;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : number.globalMatch(name)) {
        key += name.sliced(done, match.capturedStart() - done) + match.captured().rightJustified(digits, '0');
        done = match.capturedEnd();
    }
    return key + name.sliced(done) + QChar::Null + name;
}

} // namespace

FileSystem FileSystem::inMemory()
{
    FileSystem files;
    files.m_hasDisk = false;
    return files;
}

void FileSystem::overlay(const QString &path, const Text &text)
{
    m_overlay.insert(identityOf(path), text);
}

FileSystem FileSystem::recordingInto(std::shared_ptr<Dependencies> dependencies) const
{
    FileSystem files = *this;
    files.m_dependencies = std::move(dependencies);
    return files;
}

const Text *FileSystem::overlaid(const QString &path) const
{
    const auto text = m_overlay.isEmpty() ? m_overlay.end() : m_overlay.find(identityOf(path));
    return text == m_overlay.end() ? nullptr : &*text;
}

/// Called before the query is answered, so that a change in between makes the answer stale.
void FileSystem::record(Query query, const QString &path) const
{
    if (m_dependencies)
        m_dependencies->add(query, path, recordingInto(nullptr).stamp(query, path));
}

FileSystem::Kind FileSystem::kindOf(const QString &path) const
{
    record(Query::Kind, path);
    if (!m_hasDisk) {
        if (overlaid(path))
            return Kind::File;
        return entries(path)->isEmpty() ? Kind::Missing : Kind::Folder;
    }
    if (Address::of(path))
        return readBytes(path) ? Kind::File : Kind::Missing;
    // An open tab does not stand in for a file that has gone: the user's game would not find it.
    const QFileInfo file(path);
    if (!file.exists())
        return Kind::Missing;
    if (file.isDir())
        return Kind::Folder;
    return file.isFile() ? Kind::File : Kind::Other;
}

qint64 FileSystem::sizeOf(const QString &path) const
{
    record(Query::Content, path);
    const Text *text = overlaid(path);
    return text ? text->bytes().size() : QFileInfo(path).size();
}

Result<Text, ReadFailure> FileSystem::read(const QString &path) const
{
    record(Query::Content, path);
    if (const Text *text = overlaid(path))
        return *text;
    return readText(m_hasDisk ? path : QString());
}

Result<QByteArray, ReadFailure> FileSystem::bytes(const QString &path) const
{
    record(Query::Content, path);
    if (const Text *text = overlaid(path))
        return text->bytes();
    return readBytes(m_hasDisk ? path : QString());
}

QByteArray FileSystem::head(const QString &path, qint64 count) const
{
    record(Query::Content, path);
    if (const Text *text = overlaid(path))
        return text->bytes().left(qsizetype(count));
    QFile file(path);
    return hasFile(path) && file.open(QIODevice::ReadOnly) ? file.read(std::min(count, file.size())) : QByteArray();
}

std::optional<QList<FileSystem::Entry>> FileSystem::entries(const QString &folder) const
{
    record(Query::Entries, folder);
    QMap<std::pair<bool, QString>, Entry> sorted;
    const auto add = [&](const Entry &entry) { sorted.insert({entry.isFolder, naturalOrderKey(entry.name)}, entry); };
    if (m_hasDisk) {
        const QDir listed(folder);
        if (!listed.isReadable())
            return std::nullopt;
        for (const QFileInfo &entry :
             listed.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Unsorted))
            add({entry.fileName(), entry.isDir()});
        return sorted.values();
    }
    for (const QString &path : m_overlay.keys()) {
        if (const QString inside = QDir(folder).relativeFilePath(path); !inside.startsWith('.'))
            add({inside.section('/', 0, 0), inside.contains('/')});
    }
    return sorted.values();
}

size_t FileSystem::stamp(Query query, const QString &path) const
{
    // Any change to a program may be one to its literals.
    const QString whole = fileOf(path);
    auto stamp = size_t(kindOf(whole));
    if (whole != path)
        query = Query::Content;
    if (query == Query::Entries) {
        for (const Entry &entry : entries(path).value_or(QList<Entry>()))
            stamp = qHash(entry.name, stamp);
    } else if (query == Query::Content) {
        const Text *text = overlaid(path);
        const QFileInfo file(whole);
        stamp = text ? qHash(text->rawLines(), stamp)
                     : qHashMulti(stamp, file.size(), file.lastModified(), file.metadataChangeTime());
    }
    return stamp;
}

void Dependencies::add(FileSystem::Query query, const QString &path, size_t stamp)
{
    const QMutexLocker locker(&m_mutex);
    if (const std::pair key(int(query), path); !m_stamps.contains(key))
        m_stamps.insert(key, stamp);
}

Dependencies::Stamps Dependencies::stamps() const
{
    const QMutexLocker locker(&m_mutex);
    return m_stamps;
}

bool Dependencies::areStale(const FileSystem &files) const
{
    const Stamps known = stamps();
    return std::any_of(known.keyValueBegin(), known.keyValueEnd(), [&](const auto &entry) {
        return files.stamp(FileSystem::Query(entry.first.first), entry.first.second) != entry.second;
    });
}

QStringList Dependencies::paths() const
{
    QStringList paths;
    for (const auto &[query, path] : stamps().keys())
        paths.append(path);
    return paths;
}

QString symbolicLinkIn(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isSymbolicLink())
        return {};
    std::error_code ignored;
    return QString::fromStdU16String(
        std::filesystem::read_symlink(file.filesystemFilePath(), ignored).generic_u16string());
}

QString entryIdentityOf(const QString &path)
{
    if (const std::optional<Address> address = Address::of(path))
        return Address{entryIdentityOf(address->file), address->name}.toPath();
    const QFileInfo file(path);
    return identityOf(file.path()) + '/' + (namesIgnoreCase ? file.fileName().toCaseFolded() : file.fileName());
}

QString identityOf(const QString &path)
{
    if (const std::optional<Address> address = Address::of(path))
        return Address{identityOf(address->file), address->name}.toPath();
    const QFileInfo file(path);
    const QString canonical = file.canonicalFilePath();
    const QString identity = canonical.isEmpty() ? QDir::cleanPath(file.absoluteFilePath()) : canonical;
    return namesIgnoreCase ? identity.toCaseFolded() : identity;
}

} // namespace tw
