#include "editor/documents/disk_file.h"

#include "core/files/paths.h"
#include "editor/documents/document.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace tw {

DiskFile::DiskFile(Document &document, Project &project)
    : m_document(document), m_project(project), m_savedText(document.map().level.text),
      m_baseDigest(digestOf(m_savedText))
{
}

QByteArray DiskFile::digestOf(const Text &text)
{
    return QCryptographicHash::hash(text.bytes(), QCryptographicHash::Md5);
}

void DiskFile::markUnsaved()
{
    m_isNeverSaved = true;
    publish();
}

void DiskFile::assumeBase(const QByteArray &digest)
{
    m_baseDigest = digest;
    refresh();
}

void DiskFile::refresh()
{
    const Map &map = m_document.committed();
    if (map.path.isEmpty())
        return;
    if (!FileSystem().has(map.path))
        return setState(State::Deleted);

    const auto theirs = readText(map.path);
    const bool hasWork = !map.level.text.hasBytesOf(m_savedText) || m_document.hasStagedEdits();
    if (theirs && digestOf(*theirs) == m_baseDigest)
        setState(State::InStep);
    else if (theirs && (!hasWork || theirs->hasBytesOf(map.level.text)))
        takeTheirs();
    else
        setState(State::Diverged);
}

void DiskFile::refreshIfTouched()
{
    const size_t stamp = FileSystem().stamp(FileSystem::Query::Content, m_document.map().path);
    if (std::exchange(m_knownStamp, stamp) != stamp)
        refresh();
}

std::optional<WriteFailure> DiskFile::save(const QString &path, Writing writing)
{
    const Text text = m_document.committed().level.text;
    if (std::optional<WriteFailure> failure =
            writing == Writing::Atomic ? writeAtomically(path, text.bytes()) : writeInPlace(path, text.bytes()))
        return failure;
    if (const QString absolute = QFileInfo(path).absoluteFilePath(); absolute != m_document.map().path)
        m_document.adoptPath(absolute);
    setSaved(text);
    setState(State::InStep);
    return std::nullopt;
}

void DiskFile::follow(const FileChange &change)
{
    // A file that had diverged before still has.
    if (m_baseDigest == digestOf(change.before))
        setSaved(change.after);
}

void DiskFile::publish()
{
    const Map &map = m_document.committed();
    const bool isModified = m_isNeverSaved || m_state == State::Deleted || !map.level.text.hasBytesOf(m_savedText);
    m_project.setOpenText(m_document.id(), {map.path, map.level.text, isModified});
    watch();
    if (std::exchange(m_isModified, isModified) != isModified)
        emit modifiedChanged();
}

void DiskFile::watch()
{
    const QString path = m_document.map().path;
    m_project.watch(m_document.dependencies().paths() << path << (isOnDisk(path) ? identityOf(path) : QString()));
}

void DiskFile::takeTheirs()
{
    const Result<Map> theirs = loadMap(m_document.map().type(), m_document.map().path, {});
    const std::optional<Diagnostic> refusal = theirs ? theirs->level.refusal : std::nullopt;
    if (!theirs || (refusal && refusal->code == codes::tooLarge)) {
        m_document.notify({(theirs ? refusal->message : theirs.failure()).toString()});
        return setState(State::Diverged);
    }
    setSaved(theirs->level.text);
    if (!m_savedText.hasBytesOf(m_document.committed().level.text))
        m_document.replaceText(m_savedText, tr("Reload"));
    setState(State::InStep);
}

void DiskFile::keepMine()
{
    // Their version becomes a step in the history, so that it is one Undo away.
    const Text mine = m_document.committed().level.text;
    takeTheirs();
    m_document.replaceText(mine, tr("Keep My Version"));
}

void DiskFile::setSaved(const Text &text)
{
    m_savedText = text;
    m_baseDigest = digestOf(text);
    m_isNeverSaved = false;
}

void DiskFile::setState(State state)
{
    const bool isChange = std::exchange(m_state, state) != state;
    publish();
    if (isChange)
        emit stateChanged();
}

} // namespace tw
