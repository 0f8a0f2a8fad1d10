#include "editor/documents/document_manager.h"

#include "core/files/paths.h"

namespace tw {

DocumentManager::DocumentManager(Overrides overrides, const QString &recoveryRoot)
    : m_project(std::move(overrides)), m_recovery(recoveryRoot), m_history(m_recovery.journal())
{
    connect(&m_history, &History::written, this, [this] {
        // A copy that named a file by its old path could not be matched with it after a crash.
        m_recovery.writeCopies();
        m_project.refresh();
    });
}

DocumentManager::~DocumentManager()
{
    // As children, they would outlive the members that they refer to.
    qDeleteAll(findChildren<Document *>());
}

Document *DocumentManager::documentAt(const QString &path) const
{
    const LevelId id(path);
    const auto found = std::ranges::find(m_documents, id, [](const Document *each) { return each->map().id(); });
    return id.isNull() || found == m_documents.end() ? nullptr : *found;
}

void DocumentManager::setCurrent(Document *document)
{
    if (std::exchange(m_current, document) == document)
        return;
    if (document)
        m_project.setCurrentMap(document->map());
    emit currentChanged();
}

Document &DocumentManager::add(const Map &map)
{
    auto *document = new Document(map, m_history, m_project, this);
    document->setWorkingTitle(freeWorkingTitle());
    connect(document, &Document::deleted, this, [this, document] { closeDeleted(*document); });
    connect(document, &Document::titleChanged, this, [this, document] {
        if (document == m_current)
            m_project.setCurrentMap(document->map());
    });
    m_documents.append(document);
    m_recovery.protect(*document);
    emit added(*document);
    setCurrent(document);
    return *document;
}

void DocumentManager::close(Document &document)
{
    const qsizetype index = m_documents.indexOf(&document);
    m_documents.removeAt(index);
    if (&document == m_current)
        setCurrent(m_documents.value(std::min(index, m_documents.size() - 1)));
    m_recovery.release(document);
    document.close();
    emit closed(document);
    document.deleteLater();
}

/// The project stays the one in which the step was made, so that Undo can take it back.
void DocumentManager::closeDeleted(Document &document)
{
    const qsizetype index = m_documents.indexOf(&document);
    const Document *heir = m_documents.value(index + 1, m_documents.value(index - 1));
    if (&document == m_current && heir && isForeign(*heir))
        setCurrent(nullptr);
    close(document);
}

void DocumentManager::openProject(const QString &folder)
{
    const QString last = m_project.hasOpenedFolder() ? m_project.folder() : QString();
    m_project.openFolder(folder);
    for (Document *document : QList(m_documents)) {
        if (isInside(document->map().path, last) && isForeign(*document) && !document->isModified())
            close(*document);
    }
}

bool DocumentManager::isForeign(const Document &document) const
{
    const QString &path = document.map().path;
    return !path.isEmpty() && !isInside(path, m_project.folder());
}

History::Scope DocumentManager::scopeOf(const Document *document) const
{
    const QString folder = m_project.folder();
    const QString level = document ? document->map().path : QString();
    const QString projectFile = document ? document->map().settings.path : QString();
    const auto includesPath = [=](const QString &path) {
        if (isInside(path, folder) || (!path.isEmpty() && path == projectFile))
            return true;
        // A project file applies below its own folder, and may be one that Undo has deleted.
        const QFileInfo file(path);
        return file.fileName() == Settings::fileName && (isInside(folder, file.path()) || isInside(level, file.path()));
    };
    return {document ? std::optional(document->id()) : std::nullopt, includesPath};
}

void DocumentManager::refreshDocuments()
{
    for (Document *document : std::as_const(m_documents))
        document->file().refreshIfTouched();
}

QString DocumentManager::suggestedPath(const Map &map, const QString &suffix) const
{
    QDir folder = QDir::current();
    if (isOnDisk(map.path))
        folder = QFileInfo(map.path).absoluteDir();
    else if (!map.context.overrides.untitledFolder.isEmpty())
        folder = QDir(map.context.overrides.untitledFolder);
    else if (isOnDisk(m_project.usualFolder()))
        folder = QDir(m_project.usualFolder());
    return folder.filePath((map.path.isEmpty() ? "level" : QFileInfo(map.path).completeBaseName()) + '.' + suffix);
}

QString DocumentManager::freeWorkingTitle() const
{
    QStringList taken;
    for (const Document *document : m_documents)
        taken.append(document->title());
    QString title = Document::tr("Untitled");
    for (int number = 2; taken.contains(title); ++number)
        title = tr("Untitled %1").arg(number);
    return title;
}

} // namespace tw
