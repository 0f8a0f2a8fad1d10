#include "editor/panels/folder_panel.h"

#include "core/folder.h"
#include "editor/render/icons.h"

#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace tw {
namespace {

enum FolderColumn { NameColumn, ProblemsColumn, NextColumn };

void describe(QTreeWidgetItem &item, const FolderEntry &entry, const QDir &folder)
{
    item.setText(NameColumn, printable(folder.relativeFilePath(entry.path)));
    item.setData(NameColumn, Qt::UserRole, entry.path);
    item.setToolTip(NameColumn, asRichText(QDir::toNativeSeparators(entry.path)));
    const int problems = entry.errors + entry.warnings;
    item.setIcon(ProblemsColumn,
                 problems == 0 ? colourIcon("status/ok")
                               : iconOf(entry.errors > 0 ? Severity::Error : Severity::Warning));
    item.setText(ProblemsColumn, problems == 0 ? QString() : QString::number(problems));
    if (!entry.nextLevel)
        return;
    item.setText(NextColumn, (entry.nextLevel->path ? "→ " : "✗ ") + printable(entry.nextLevel->name));
    if (!entry.nextLevel->path) {
        item.setForeground(NextColumn, QColor(errorColour));
        item.setToolTip(NextColumn, asRichText(FolderPanel::tr("There is no such file.")));
    }
}

} // namespace

FolderPanel::FolderPanel(std::function<Files()> files, QWidget *parent)
    : ContextPanel(parent), m_files(std::move(files)), m_list(new QTreeWidget(this)),
      m_job(std::chrono::milliseconds(150))
{
    setContent(m_list);
    m_list->setAccessibleName(tr("Maps in the folder"));
    m_list->setHeaderLabels({tr("Map"), QString(), tr("Leads to")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(ProblemsColumn, QHeaderView::ResizeToContents);
    m_list->setFocusPolicy(Qt::TabFocus);
    const auto open = [this](const QTreeWidgetItem *item) {
        if (const QString path = item->data(NameColumn, Qt::UserRole).toString(); !path.isEmpty())
            emit openRequested(path);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, open);
    connect(m_list, &QTreeWidget::itemActivated, this, open);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FolderPanel::scan);
}

void FolderPanel::setFolder(const QString &folder)
{
    m_chosenFolder = QDir(folder).absolutePath();
    showFolder(folder);
}

void FolderPanel::showFolder(const QString &folder)
{
    if (!m_watcher.directories().isEmpty())
        m_watcher.removePaths(m_watcher.directories());
    m_folder = QDir(folder).absolutePath();
    if (!isExample(m_folder))
        m_watcher.addPath(m_folder);
    scan();
}

void FolderPanel::showEvent(QShowEvent *)
{
    scan();
}

void FolderPanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.document().history(), &QUndoStack::indexChanged, scope, [this] { scan(); });
    connect(&context.document().history(), &QUndoStack::cleanChanged, scope, [this] { followDocument(); });
    followDocument();
}

void FolderPanel::followDocument()
{
    const QString path = context()->map().path;
    if (path.isEmpty())
        return scan();
    showFolder(!m_chosenFolder.isEmpty() && path.startsWith(m_chosenFolder + '/') ? m_chosenFolder
                                                                                  : QFileInfo(path).path());
}

void FolderPanel::scan()
{
    if (!isVisible())
        return;
    m_job.request(
        [this, folder = m_folder, files = m_files()](const std::atomic_bool &cancelled) -> BackgroundJob::Delivery {
            const QList<FolderEntry> entries =
                folder.isEmpty() ? QList<FolderEntry>() : scanFolder(folder, files, cancelled);
            return [this, entries, folder] {
                m_list->clear();
                for (const FolderEntry &entry : entries) {
                    auto *item = new QTreeWidgetItem(m_list);
                    describe(*item, entry, QDir(folder));
                    if (context() && entry.path == context()->map().path)
                        m_list->setCurrentItem(item);
                }
                m_list->setColumnHidden(NextColumn, std::ranges::none_of(entries, [](const FolderEntry &entry) {
                                            return entry.nextLevel.has_value();
                                        }));
                if (entries.isEmpty())
                    new QTreeWidgetItem(m_list, {folder.isEmpty() ? tr("No folder is open.") : tr("No maps here.")});
            };
        });
}

} // namespace tw
