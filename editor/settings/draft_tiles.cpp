#include "editor/settings/draft_tiles.h"

#include "core/game/game.h"
#include "editor/render/icons.h"
#include "editor/render/pictures.h"
#include "editor/widgets/metrics.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QStandardItemModel>

namespace tw {

namespace {

constexpr int tileIconSize = 26;

} // namespace

DraftTiles::DraftTiles(ProjectDraft &draft, QWidget *parent)
    : QTreeWidget(parent), m_draft(draft), m_behaviours(new QStandardItemModel(this))
{
    setAccessibleName(tr("Your game's tiles"));
    setHeaderLabels({tr("Tile"), tr("What it does"), {}});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setIconSize({tileIconSize, tileIconSize});
    setMouseTracking(true);
    setMinimumWidth(440);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(TileColumn, QHeaderView::Stretch);
    header()->resizeSection(BehaviourColumn, 190);
    header()->resizeSection(GuessColumn, fontMetrics().horizontalAdvance(tr("a guess")) + metrics::largeGap);
    viewport()->installEventFilter(this);
    connect(this, &QTreeWidget::itemEntered, this,
            [this](QTreeWidgetItem *row) { emit tilesPointedAt({entryOf(row).tile}); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { emit tilesPointedAt(selectedTiles()); });
}

void DraftTiles::listBehaviours()
{
    m_behaviours->clear();
    const auto add = [this](const QIcon &icon, const QString &name, const QString &id, const Message &summary) {
        auto *item = new QStandardItem(icon, name);
        item->setData(id, Qt::UserRole);
        item->setToolTip(summary.toString());
        m_behaviours->appendRow(item);
    };
    if (m_draft.lacksSpaces)
        add({}, tr("An empty cell"), ProjectDraft::emptyCell.toString(), {});
    for (const Behaviour *behaviour : m_draft.type.game->schema.behaviours) {
        const QString &sprite = behaviour->look.sprite;
        add(sprite.isEmpty() ? QIcon() : colourIcon("sprites/" + sprite), behaviour->name.toString(), behaviour->id,
            behaviour->summary);
    }
}

void DraftTiles::rebuild()
{
    const QSignalBlocker blocker(this);
    clear();
    listBehaviours();
    for (const ProjectDraft::TileEntry &entry : std::as_const(m_draft.tiles)) {
        auto *row = new QTreeWidgetItem(this);
        row->setSizeHint(TileColumn, {0, tileIconSize + metrics::smallGap});
        row->setForeground(GuessColumn, palette().placeholderText());
        if (entry.behaviour.isEmpty())
            continue;
        auto *choice = new QComboBox;
        choice->setModel(m_behaviours);
        choice->setMaxVisibleItems(m_behaviours->rowCount());
        choice->setProperty("tile", uint(entry.tile));
        setItemWidget(row, BehaviourColumn, choice);
        choice->installEventFilter(this);
        connect(choice, &QComboBox::activated, this, [=, this] { choose(row, choice->currentData().toString()); });
    }
    showBehaviours();
}

void DraftTiles::choose(QTreeWidgetItem *row, const QString &behaviour)
{
    const bool isEmptyCell = behaviour == ProjectDraft::emptyCell;
    for (ProjectDraft::TileEntry &entry : m_draft.tiles) {
        if (isEmptyCell && entry.behaviour == behaviour)
            entry.behaviour = m_draft.type.game->schema.behaviourFor(Behaviour::Role::Unknown)->id;
    }
    for (QTreeWidgetItem *each : row->isSelected() && !isEmptyCell ? selectedItems() : QList{row}) {
        if (ProjectDraft::TileEntry &entry = entryOf(each); !entry.behaviour.isEmpty()) {
            entry.behaviour = behaviour;
            entry.isGuess = false;
        }
    }
    showBehaviours();
    emit behavioursChanged();
}

void DraftTiles::showBehaviours()
{
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem *row = topLevelItem(index);
        const ProjectDraft::TileEntry &entry = m_draft.tiles[index];
        row->setText(GuessColumn, entry.isGuess ? tr("a guess") : QString());
        if (auto *choice = qobject_cast<QComboBox *>(itemWidget(row, BehaviourColumn)))
            choice->setCurrentIndex(choice->findData(entry.behaviour));
    }
}

void DraftTiles::showTiles(const TileTable &tiles)
{
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem *row = topLevelItem(index);
        const ProjectDraft::TileEntry &entry = m_draft.tiles[index];
        const QString name = entry.behaviour.isEmpty() ? tiles.nameOf(entry.tile).toString() : entry.name;
        const QString label =
            printable(name.isEmpty() ? toString(entry.tile) : QString("%1  (%2)").arg(name, toString(entry.tile)));
        row->setText(TileColumn, label);
        row->setIcon(TileColumn,
                     tileIcon(entry.tile, tiles, qRound(tileIconSize * devicePixelRatioF()), isDark(palette())));
        if (QWidget *choice = itemWidget(row, BehaviourColumn))
            choice->setAccessibleName(label);
        else if (const Behaviour *standard = tiles.behaviourOf(entry.tile))
            row->setText(BehaviourColumn, standard->name.toString());
    }
}

QList<Tile> DraftTiles::selectedTiles() const
{
    QList<Tile> tiles;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isSelected())
            tiles.append(m_draft.tiles[index].tile);
    }
    return tiles;
}

void DraftTiles::select(Tile tile)
{
    const qsizetype index =
        std::ranges::find(m_draft.tiles, tile, &ProjectDraft::TileEntry::tile) - m_draft.tiles.begin();
    setCurrentItem(topLevelItem(int(index)));
}

bool DraftTiles::eventFilter(QObject *watched, QEvent *event)
{
    const QVariant tile = watched->property("tile");
    if (event->type() == QEvent::Leave && watched == viewport())
        emit tilesPointedAt(selectedTiles());
    if (event->type() == QEvent::Enter && tile.isValid())
        emit tilesPointedAt({Tile(tile.toUInt())});
    // The view would make the row of a choice that takes the focus the only selected one.
    return !tile.isValid() && QTreeWidget::eventFilter(watched, event);
}

} // namespace tw
