#include "editor/dialogs/replace_dialog.h"

#include "core/files/paths.h"
#include "core/game/checks/common_checks.h"
#include "core/level/shapes.h"
#include "core/project/tile_replacement.h"
#include "editor/render/icons.h"
#include "editor/render/pictures.h"
#include "editor/widgets/metrics.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QRadioButton>
#include <QTreeWidget>

namespace tw {

namespace {

enum ListColumn { LevelColumn, CellsColumn };

} // namespace

ReplaceDialog::ReplaceDialog(Subject subject, std::optional<Tile> first, QWidget *parent)
    : FormDialog(tr("Replace Tile"), parent), m_subject(std::move(subject)),
      m_from(addTiles(tr("&Replace:"), first.value_or(m_subject.map.tiles().rows.value(0).tile))),
      m_to(addTiles(tr("&With:"), m_subject.map.settings.empty)), m_scope(new QButtonGroup(this)),
      m_list(new QTreeWidget(this))
{
    const auto addScope = [this](Scope scope, const QString &text) {
        auto *button = new QRadioButton(text);
        button->setEnabled(m_subject.scopes.contains(scope));
        m_scope->addButton(button, int(scope));
        button->setChecked(scope == m_subject.scopes.first());
        form().addRow(scope == Scope::Selection ? tr("In:") : QString(), button);
    };
    addScope(Scope::Selection, tr("The &selection"));
    addScope(Scope::Level, tr("This &level"));
    addScope(Scope::Project, tr("The whole &project"));
    m_list->setAccessibleName(tr("The levels that will change"));
    m_list->setHeaderLabels({tr("Level"), tr("Cells")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(LevelColumn, QHeaderView::Stretch);
    form().addRow(m_list);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    nameButtons(tr("Replace"), tr("Cancel"));

    connect(m_from, &QComboBox::currentIndexChanged, this, &ReplaceDialog::listLevels);
    connect(m_to, &QComboBox::currentIndexChanged, this, &ReplaceDialog::check);
    connect(m_scope, &QButtonGroup::idToggled, this, [this](int, bool isChosen) {
        if (isChosen)
            listLevels();
    });
    connect(m_list, &QTreeWidget::itemChanged, this, &ReplaceDialog::check);
    listLevels();
}

QComboBox *ReplaceDialog::addTiles(const QString &label, Tile chosen)
{
    constexpr qsizetype mostTiles = 300;
    const Map &map = m_subject.map;
    const TileTable &table = map.tiles();
    // Where a character stands for an empty cell, a space is only something to get rid of.
    QList<Tile> tiles;
    if (map.settings.empty == emptyTile || countOfTile(map.grid(), emptyTile) > 0)
        tiles.append(emptyTile);
    for (const TileType &type : table.rows)
        tiles.append(type.tile);
    for (const Tile tile : countTiles(map.grid()).keys()) {
        if (!table.find(tile) && tiles.size() < mostTiles)
            tiles.append(tile);
    }
    auto *box = new QComboBox(this);
    box->setIconSize({metrics::toolIcon, metrics::toolIcon});
    for (const Tile tile : std::as_const(tiles))
        box->addItem(tileIcon(tile, table, 2 * metrics::toolIcon, isDark(palette())),
                     printable(table.nameOf(tile).toString() + "   " + toString(tile)), uint(tile));
    box->setCurrentIndex(int(std::max<qsizetype>(tiles.indexOf(chosen), 0)));
    form().addRow(label, box);
    return box;
}

Tile ReplaceDialog::from() const
{
    return Tile(m_from->currentData().toUInt());
}

Tile ReplaceDialog::to() const
{
    return Tile(m_to->currentData().toUInt());
}

ReplaceDialog::Scope ReplaceDialog::scope() const
{
    return Scope(m_scope->checkedId());
}

Edit ReplaceDialog::edit() const
{
    const Grid &grid = m_subject.map.grid();
    Edit edit;
    for (const QRect &area : scope() == Scope::Selection ? m_subject.selection : QRegion(grid.bounds()))
        edit.spans += replacementOf(grid, from(), to(), area).spans;
    return edit;
}

QList<Map> ReplaceDialog::levels() const
{
    QList<Map> ticked;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::Checked); *item; ++item)
        ticked.append((*m_levels.value())[(*item)->data(LevelColumn, Qt::UserRole).toInt()]);
    return ticked;
}

void ReplaceDialog::listLevels()
{
    const bool isProject = scope() == Scope::Project;
    form().setRowVisible(m_list, isProject);
    if (isProject && !m_levels)
        m_levels = m_subject.readLevels();
    const QList<Map> all = isProject && *m_levels ? **m_levels : QList<Map>();

    QList<QTreeWidgetItem *> items;
    for (int index = 0; index < all.size(); ++index) {
        const int cells = countOfTile(all[index].grid(), from());
        if (cells == 0)
            continue;
        const QString name = QDir::toNativeSeparators(QDir(m_subject.folder).relativeFilePath(all[index].path));
        auto *item = items.emplace_back(new QTreeWidgetItem({printable(name)}));
        item->setCheckState(LevelColumn, Qt::Checked);
        item->setData(LevelColumn, Qt::UserRole, index);
        item->setData(CellsColumn, Qt::DisplayRole, cells);
    }
    m_list->clear();
    m_list->addTopLevelItems(items);
    check();
}

void ReplaceDialog::check()
{
    const bool isProject = scope() == Scope::Project;
    if (isProject && !*m_levels)
        return refuse(m_levels->failure().toString());
    if (from() == to())
        return refuse(tr("Choose two different tiles."));

    int cells = 0;
    int levelCount = 0;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::Checked); *item; ++item, ++levelCount)
        cells += (*item)->data(CellsColumn, Qt::DisplayRole).toInt();
    if (!isProject) {
        for (const Span &span : edit().spans)
            cells += span.length;
    }
    if (cells == 0)
        return refuse(tr("There is no such tile there."));
    refuse(std::nullopt);
    Message summary = Message::tr("%n cell(s) will change.", nullptr, cells);
    if (isProject)
        summary =
            summary.then(Message::tr("%n level(s) will be saved. One Undo takes it all back.", nullptr, levelCount));
    remark(summary.toString());
}

} // namespace tw
