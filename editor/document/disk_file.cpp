#include "editor/document/disk_file.h"

#include "core/files/paths.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace tw {
namespace {

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

} // namespace

DiskFile::DiskFile(Document &document, Project &project)
    : m_document(document), m_project(project), m_knownDigest(digestOf(document.map().level.text.bytes()))
{
    connect(&project, &Project::diskChanged, this, [this] {
        if (m_document.dependencies().areStale({}))
            m_document.relocate(m_document.map().path);
        const size_t stamp = FileSystem().stamp(FileSystem::Query::Content, m_document.map().path);
        if (std::exchange(m_knownStamp, stamp) != stamp)
            refresh();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, &DiskFile::findCleanState);
    connect(&document.history(), &QUndoStack::indexChanged, this, &DiskFile::publish);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DiskFile::publish);
    publish();
}

void DiskFile::publish()
{
    m_project.setOpenText(this, {m_document.map().path, m_document.committed().level.text, m_document.isModified()});
    watch();
}

/// A step of the project's under unsaved work leaves the history not knowing which of its states is the file's.
void DiskFile::findCleanState()
{
    if (m_document.history().cleanIndex() < 0 && m_state == State::InStep && !m_document.map().path.isEmpty()
        && digestOf(m_document.committed().level.text.bytes()) == m_knownDigest)
        m_document.history().setClean();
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
        m_document.relocate(absolute);
    m_document.history().setClean();
    publish();
    setState(State::InStep);
    return std::nullopt;
}

void DiskFile::follow(const FileChange &change)
{
    const QByteArray bytes = change.after.bytes();
    // A file that had diverged before still has.
    if (m_knownDigest == digestOf(change.before.bytes()))
        m_knownDigest = digestOf(bytes);
    if (change.to != change.from)
        m_document.relocate(change.to);
    if (bytes == m_document.committed().level.text.bytes())
        m_document.history().setClean();
    else
        m_document.history().resetClean();
    publish();
}

void DiskFile::takeTheirs()
{
    const Result<Map> theirs = loadMap(*m_document.map().game, m_document.map().path, {});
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

void DiskFile::watch()
{
    const QString path = m_document.map().path;
    m_project.watch(m_document.dependencies().paths() << path << (isOnDisk(path) ? identityOf(path) : QString()));
}

void DiskFile::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace tw
