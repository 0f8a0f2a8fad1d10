#include "editor/document/disk_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace tw {
namespace {

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// Differs whenever the project file, or which one applies, does.
QByteArray stampOf(const Settings &settings)
{
    const auto bytes = readBytes(settings.path);
    return digestOf(settings.path.toUtf8() + (bytes ? *bytes : QByteArray()));
}

} // namespace

DiskFile::DiskFile(Document &document, Files files)
    : m_document(document), m_files(std::move(files)), m_knownDigest(digestOf(document.map().level.text.bytes())),
      m_projectStamp(stampOf(document.map().settings))
{
    // A program that saves by replacing the file sends a burst of events, with no file in between.
    m_settling.setSingleShot(true);
    m_settling.setInterval(120);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &DiskFile::refresh);
    watch();
}

void DiskFile::assumeBase(const QByteArray &digest)
{
    m_knownDigest = digest;
    refresh();
}

void DiskFile::refresh()
{
    const QString path = m_document.map().path;
    if (path.isEmpty())
        return;
    watch();
    refreshProject();
    if (!QFileInfo::exists(path)) {
        m_document.history().resetClean();
        return setState(State::Deleted);
    }
    const auto bytes = readBytes(path);
    const bool isUnchanged = bytes && digestOf(*bytes) == m_knownDigest;
    const bool isSameAsOurs = bytes && !isUnchanged && *bytes == m_document.committed().level.text.bytes();
    const bool hasDraft = m_document.map().level.text != m_document.committed().level.text;
    // Losing its file marked the document as modified, which it no longer is unless it was edited.
    if (m_state == State::Deleted && digestOf(m_document.committed().level.text.bytes()) == m_knownDigest)
        m_document.history().setClean();
    if (isUnchanged)
        setState(State::InStep);
    else if (isSameAsOurs || (bytes && !m_document.isModified() && !hasDraft))
        takeTheirs();
    else
        setState(State::Diverged);
}

std::optional<WriteFailure> DiskFile::save(const QString &path, Writing writing)
{
    const QByteArray bytes = m_document.committed().level.text.bytes();
    if (std::optional<WriteFailure> failure =
            writing == Writing::Atomic ? writeAtomically(path, bytes) : writeInPlace(path, bytes))
        return failure;
    m_knownDigest = digestOf(bytes);
    if (const QString absolute = QFileInfo(path).absoluteFilePath(); absolute != m_document.map().path)
        m_document.relocate(absolute, m_files);
    m_document.history().setClean();
    watch();
    setState(State::InStep);
    return std::nullopt;
}

void DiskFile::takeTheirs()
{
    const Result<Map> theirs = loadMap(*m_document.map().game, m_document.map().path, m_files);
    const std::optional<Diagnostic> refusal = theirs ? theirs->level.refusal : std::nullopt;
    if (!theirs || (refusal && refusal->code == codes::tooLarge)) {
        emit m_document.notice((theirs ? refusal->message : theirs.failure()).toString());
        return setState(State::Diverged);
    }
    const QByteArray bytes = theirs->level.text.bytes();
    m_knownDigest = digestOf(bytes);
    if (bytes != m_document.committed().level.text.bytes())
        m_document.replaceText(theirs->level.text, tr("Reload"));
    m_document.history().setClean();
    setState(State::InStep);
}

void DiskFile::keepMine()
{
    // Their version becomes a step in the history, so that it is one Undo away.
    const Text mine = m_document.committed().level.text;
    takeTheirs();
    m_document.replaceText(mine, tr("Keep My Version"));
}

/// A replaced file drops out of the watch, so this is called after every change.
void DiskFile::watch()
{
    const Map &map = m_document.map();
    if (!isOnDisk(map.path))
        return;
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString &file : {map.path, identityOf(map.path), map.settings.path}) {
        for (const QString &path : {file, QFileInfo(file).path()}) {
            if (!file.isEmpty() && !watched.contains(path) && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

void DiskFile::refreshProject()
{
    const QString path = m_document.map().path;
    const QByteArray stamp = stampOf(m_files.settingsFor(path));
    if (std::exchange(m_projectStamp, stamp) != stamp) {
        m_document.relocate(path, m_files);
        watch();
    }
}

void DiskFile::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace tw
