#pragma once

#include "app/window/page.h"
#include "editor/documents/document_manager.h"

#include <QTabWidget>

namespace tw {

/// A tab for each of the manager's documents, in its order. It only watches the manager, and chooses the current one.
class DocumentTabs final : public QTabWidget
{
    Q_OBJECT

public:
    explicit DocumentTabs(DocumentManager &documents, QWidget *parent = nullptr);

    /// Null for a null document.
    Page *pageOf(const Document *document) const { return m_pages.value(document); }
    Page *currentPage() const { return pageOf(m_documents.current()); }

signals:
    void pageAdded(tw::Page &page);
    /// currentPage() is another, or null.
    void pageChanged();
    void closeRequested(tw::Document &document);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void watch(Document &document);
    void insertPage(Document &document);
    void removePage(const Document &document);
    void showCurrent();
    void label();
    QString titleOf(const Document &document) const;

    DocumentManager &m_documents;
    QHash<const Document *, Page *> m_pages;
};

} // namespace tw
