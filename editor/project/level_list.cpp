#include "editor/project/level_list.h"

#include "editor/project/level_item.h"
#include "editor/render/icons.h"
#include "editor/widgets/metrics.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollBar>

namespace tw {

namespace {

/// No folder has this name.
constexpr auto setAsideKey = "/";

/// The innermost folder that holds all of the levels that are not set aside.
QString commonFolderOf(const QList<LevelSummary> &levels, const QString &outermost)
{
    QString folder;
    for (const LevelSummary &level : levels) {
        if (folder.isEmpty())
            folder = QFileInfo(level.path).path();
        while (!level.isSetAside && !level.path.startsWith(folder + '/') && folder.size() > outermost.size())
            folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

LevelList::LevelList(const Project &project, QWidget *parent)
    : QTreeView(parent), m_project(project), m_items(new QStandardItemModel(0, ColumnCount, this)),
      m_gestures(new LevelGestures(*this, Qt::Vertical))
{
    setAccessibleName(tr("Levels"));
    setModel(m_items);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(NoEditTriggers);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(metrics::smallIcon);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setBackgroundRole(QPalette::Window);
    setViewportMargins(metrics::smallGap + 1, 0, metrics::smallGap, 0);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(VerdictColumn, metrics::largeGap);
    connect(this, &QAbstractItemView::clicked, this, &QAbstractItemView::activated);
    connect(&project, &Project::levelsChanged, this, &LevelList::refresh);
}

void LevelList::select(const QString &level)
{
    m_selected = level;
    selectionModel()->setCurrentIndex(m_items->indexFromItem(m_rows.value(level)),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QString LevelList::currentLevel() const
{
    return currentIndex().siblingAtColumn(NameColumn).data(LevelPathRole).toString();
}

void LevelList::refresh()
{
    const QList<LevelSummary> before = std::exchange(m_levels, m_project.levels());
    const bool hasSameShape =
        std::ranges::equal(before, std::as_const(m_levels), [](const LevelSummary &a, const LevelSummary &b) {
            return a.path == b.path && a.isSetAside == b.isSetAside;
        });
    if (!hasSameShape)
        rebuild();
    int mostProblems = 0;
    for (qsizetype index = 0; index < m_levels.size(); ++index) {
        const LevelSummary &level = m_levels.at(index);
        mostProblems = std::max(mostProblems, level.errors + level.warnings);
        if (!hasSameShape || level != before[index])
            showLevel(level);
    }
    header()->resizeSection(ProblemsColumn,
                            mostProblems == 0 ? 0
                                              : metrics::largeGap + metrics::gap
                                    + fontMetrics().horizontalAdvance(QString::number(mostProblems)));
}

void LevelList::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
    const bool showedSetAside = isExpanded(m_items->indexFromItem(m_groups.value(setAsideKey)));
    m_rows.clear();
    m_groups.clear();
    m_items->setRowCount(0);
    const QString root = commonFolderOf(m_levels, m_project.folder());
    for (const LevelSummary &level : std::as_const(m_levels)) {
        const QList row{new QStandardItem, new QStandardItem, new QStandardItem};
        groupFor(level, root)->appendRow(row);
        m_rows.insert(level.path, row.first());
    }
    setRootIsDecorated(!m_groups.isEmpty());
    expandAll();
    setExpanded(m_items->indexFromItem(m_groups.value(setAsideKey)), showedSetAside);
    verticalScrollBar()->setValue(scrolled);
    select(m_selected);
}

QStandardItem *LevelList::groupFor(const LevelSummary &level, const QString &root)
{
    const auto groupIn = [this](QStandardItem *parent, const QString &key, const QString &name) {
        QStandardItem *&group = m_groups[key];
        if (!group) {
            parent->appendRow(group = new QStandardItem(name));
            setFirstColumnSpanned(group->row(), parent->index(), true);
        }
        return group;
    };
    QStandardItem *parent = m_items->invisibleRootItem();
    if (level.isSetAside)
        parent = groupIn(parent, setAsideKey, tr("Tests and excluded maps"));
    const QString folder = QFileInfo(level.path).path();
    const QString name = QDir(level.isSetAside ? m_project.folder() : root).relativeFilePath(folder);
    if (name == u".")
        return parent;
    QStandardItem *group =
        groupIn(parent, (level.isSetAside ? setAsideKey : "") + name, printable(QDir::toNativeSeparators(name)));
    group->setIcon(toolIcon("folder"));
    group->setData(folder, FolderPathRole);
    return group;
}

void LevelList::showLevel(const LevelSummary &level)
{
    QStandardItem &name = *m_rows[level.path];
    describeLevel(name, level);
    const auto showBadge = [&](Column column, const Badge &badge, const QString &text) {
        QStandardItem &item = *m_items->itemFromIndex(name.index().siblingAtColumn(column));
        item.setIcon(badge.icon);
        item.setText(text);
        item.setToolTip(badge.text);
        item.setAccessibleText(badge.text);
    };
    const int problems = level.errors + level.warnings;
    showBadge(ProblemsColumn, problems > 0 ? problemsBadge(level.errors, level.warnings) : Badge(),
              problems > 0 ? QString::number(problems) : QString());
    showBadge(VerdictColumn, badgeOf(level.winnability), {});
}

} // namespace tw
