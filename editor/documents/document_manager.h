#pragma once

#include "editor/documents/document.h"
#include "editor/documents/recovery.h"

namespace tw {

/// The editor's model, with no widget in it: the project, the open documents and their one history.
/// It asks the user nothing. The commands do, and the tabs and panels only watch it.
class DocumentManager final : public QObject
{
    Q_OBJECT

public:
    explicit DocumentManager(Overrides overrides = {}, const QString &recoveryRoot = Recovery::usualRoot());
    ~DocumentManager() override;
    Q_DISABLE_COPY_MOVE(DocumentManager)

    Project &project() { return m_project; }
    const Project &project() const { return m_project; }
    History &history() { return m_history; }
    Recovery &recovery() { return m_recovery; }

    /// In the order of their tabs.
    const QList<Document *> &documents() const { return m_documents; }
    /// Null if that file is not open.
    Document *documentAt(const QString &path) const;

    /// May be null.
    Document *current() const { return m_current; }
    void setCurrent(Document *document);

    /// It becomes the current one.
    Document &add(const Map &map);
    /// Whatever is unsaved is given up.
    void close(Document &document);
    void move(qsizetype from, qsizetype to) { m_documents.move(from, to); }

    /// Makes the folder the project, and closes those of the last one's documents that have no unsaved work.
    void openProject(const QString &folder);
    /// Whether the document has a file, and one outside the project.
    bool isForeign(const Document &document) const;

    /// The project's steps on the disk, and if there is a document, its own and those of its project file.
    History::Scope scopeOf(const Document *document) const;

    /// Notices now what other programs have done to the open files. Call it before a step reads or writes the disk.
    void refreshDocuments();

    /// Where a file dialog about this map should start: beside it, or else where the project's levels are.
    QString suggestedPath(const Map &map, const QString &suffix) const;

signals:
    void added(tw::Document &document);
    /// It is no longer among documents(), and will be deleted when control returns to the event loop.
    void closed(tw::Document &document);
    void currentChanged();

private:
    QString freeWorkingTitle() const;
    void closeDeleted(Document &document);

    Project m_project;
    Recovery m_recovery;
    History m_history;
    QList<Document *> m_documents;
    Document *m_current = nullptr;
};

} // namespace tw
