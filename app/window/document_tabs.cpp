#include "app/window/document_tabs.h"

#include "core/files/paths.h"
#include "editor/render/icons.h"
#include "editor/widgets/labels.h"

#include <QTabBar>

namespace tw {

DocumentTabs::DocumentTabs(DocumentManager &documents, QWidget *parent) : QTabWidget(parent), m_documents(documents)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setExpanding(false);
    tabBar()->setAccessibleName(tr("Open maps"));

    connect(&documents, &DocumentManager::added, this, &DocumentTabs::watch);
    connect(&documents, &DocumentManager::closed, this, &DocumentTabs::removePage);
    connect(&documents, &DocumentManager::currentChanged, this, &DocumentTabs::showCurrent);
    connect(&documents.project(), &Project::folderChanged, this, &DocumentTabs::label);
    connect(tabBar(), &QTabBar::tabMoved, &documents, &DocumentManager::move);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (auto *page = qobject_cast<Page *>(currentWidget()))
            m_documents.setCurrent(&page->document());
    });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeRequested(*m_documents.documents()[index]); });
}

void DocumentTabs::keyPressEvent(QKeyEvent *event)
{
    // Ctrl+Tab would end a drag wherever the pointer happens to be.
    if (!currentPage() || !currentPage()->context().toolbox().isInGesture())
        QTabWidget::keyPressEvent(event);
}

void DocumentTabs::watch(Document &document)
{
    insertPage(document);
    connect(&document, &Document::titleChanged, this, &DocumentTabs::label);
    connect(&document.file(), &DiskFile::modifiedChanged, this, &DocumentTabs::label);
    connect(&document, &Document::changed, this, [this, &document](const Map &before) {
        if (before.type() == document.map().type())
            return;
        removePage(document);
        insertPage(document);
        showCurrent();
    });
}

void DocumentTabs::insertPage(Document &document)
{
    auto *page = new Page(document, m_documents.project(), this);
    m_pages.insert(&document, page);
    connect(page, &Page::playingChanged, this, &DocumentTabs::label);
    emit pageAdded(*page);
    const QSignalBlocker keepsCurrentDocument(this);
    insertTab(int(m_documents.documents().indexOf(&document)), page, QString());
    label();
}

void DocumentTabs::removePage(const Document &document)
{
    Page *page = m_pages.take(&document);
    const QSignalBlocker keepsCurrentDocument(this);
    removeTab(indexOf(page));
    // It may be in the middle of the event that closes it.
    page->deleteLater();
    label();
}

void DocumentTabs::showCurrent()
{
    if (Page *page = currentPage())
        setCurrentWidget(page);
    emit pageChanged();
}

void DocumentTabs::label()
{
    for (const auto &[document, page] : m_pages.asKeyValueRange()) {
        const int index = indexOf(page);
        const QString path = document->map().path;
        const bool isForeign = m_documents.isForeign(*document);
        QString tip = isOnDisk(path) ? QDir::toNativeSeparators(path) : QString();
        if (isForeign)
            tip = (tip + '\n' + tr("This map is not in the project that is open.")).trimmed();
        setTabText(index, asLabel(titleOf(*document)) + (document->isModified() ? "*" : ""));
        setTabToolTip(index, tip.isEmpty() ? QString() : asRichText(tip));
        if (page->isPlaying())
            setTabIcon(index, toolIcon("play"));
        else
            setTabIcon(index, isForeign ? toolIcon("elsewhere") : QIcon());
    }
}

/// A map of another project says which. Otherwise files of the same name are told apart by their folders.
QString DocumentTabs::titleOf(const Document &document) const
{
    const Map &map = document.map();
    const Project &project = m_documents.project();
    if (!isOnDisk(map.path))
        return document.title();
    if (project.hasOpenedFolder() && m_documents.isForeign(document))
        return QString("%1 (%2)").arg(document.title(), QDir(project.homeOf(map)).dirName());
    if (std::ranges::count(m_documents.documents(), document.title(), &Document::title) > 1)
        return QFileInfo(map.path).dir().dirName() + QDir::separator() + document.title();
    return document.title();
}

} // namespace tw
