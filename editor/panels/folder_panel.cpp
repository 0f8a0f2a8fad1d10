#include "editor/panels/folder_panel.h"

#include "core/project/folder.h"
#include "editor/render/icons.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>
#include <QTreeWidget>

namespace tw {
namespace {

enum FolderColumn { NameColumn, ProblemsColumn, VerdictColumn, NextColumn };

void showVerdict(QTreeWidgetItem &item, const LevelSummary &level)
{
    const auto show = [&](const char *icon, const QString &text) {
        item.setIcon(VerdictColumn, colourIcon(icon));
        item.setToolTip(VerdictColumn, text);
        item.setData(VerdictColumn, Qt::AccessibleTextRole, text);
    };
    if (!level.verdict)
        show("status/working", FolderPanel::tr("Solving…"));
    else if (level.hasNothingToSolve)
        show("status/unknown", FolderPanel::tr("Nothing to solve"));
    else if (level.verdict == Verdict::Yes)
        show("status/ok", FolderPanel::tr("Can be won"));
    else if (level.verdict == Verdict::No)
        show("status/error", FolderPanel::tr("Cannot be won"));
    else
        show("status/unknown", FolderPanel::tr("Undecided"));
}

void describe(QTreeWidgetItem &item, const LevelSummary &entry, const QDir &folder)
{
    item.setText(NameColumn, printable(folder.relativeFilePath(entry.path)));
    item.setData(NameColumn, Qt::UserRole, entry.path);
    item.setToolTip(NameColumn, asRichText(QDir::toNativeSeparators(entry.path)));
    const int problems = entry.errors + entry.warnings;
    item.setIcon(ProblemsColumn,
                 problems == 0 ? QIcon() : iconOf(entry.errors > 0 ? Severity::Error : Severity::Warning));
    item.setToolTip(ProblemsColumn,
                    problems == 0 ? QString() : Message::tr("%n problem(s) in the file", nullptr, problems).toString());
    showVerdict(item, entry);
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

FolderPanel::FolderPanel(const Project &project, QWidget *parent)
    : ContextPanel(parent), m_project(project), m_list(new QTreeWidget(this))
{
    setContent(m_list);
    m_list->setAccessibleName(tr("Maps in the folder"));
    m_list->setHeaderLabels({tr("Map"), QString(), tr("Win"), tr("Leads to")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(ProblemsColumn, QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(VerdictColumn, QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(8);
    m_list->setFocusPolicy(Qt::TabFocus);
    const auto open = [this](const QTreeWidgetItem *item) {
        if (const QString path = item->data(NameColumn, Qt::UserRole).toString(); !path.isEmpty())
            emit openRequested(path);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, open);
    connect(m_list, &QTreeWidget::itemActivated, this, open);
    // Verdicts may come in by the hundred.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(80);
    connect(pause, &QTimer::timeout, this, &FolderPanel::showLevels);
    connect(&project, &Project::levelsChanged, pause, [pause] {
        if (!pause->isActive())
            pause->start();
    });
}

void FolderPanel::attach(EditorContext &, QObject *)
{
    showLevels();
}

void FolderPanel::showLevels()
{
    const QList<LevelSummary> &levels = m_project.levels();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    for (const LevelSummary &level : levels) {
        auto *item = new QTreeWidgetItem(m_list);
        describe(*item, level, QDir(m_project.folder()));
        if (context() && level.path == context()->map().path)
            m_list->setCurrentItem(item);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_list->setColumnHidden(NextColumn, std::ranges::none_of(levels, [](const LevelSummary &level) {
                                return level.nextLevel.has_value();
                            }));
    if (levels.isEmpty())
        new QTreeWidgetItem(m_list, {m_project.folder().isEmpty() ? tr("No folder is open.") : tr("No maps here.")});
}

} // namespace tw
