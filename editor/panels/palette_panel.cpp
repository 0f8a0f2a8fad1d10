#include "editor/panels/palette_panel.h"

#include "editor/render/icons.h"
#include "editor/render/pictures.h"

#include <QEvent>
#include <QFontDatabase>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace tw {
namespace {

enum PaletteColumn { TileColumn, CharacterColumn, KeyColumn, CountColumn };

constexpr int swatchSize = 24;
constexpr int mostUnknownTiles = 100;

} // namespace

PalettePanel::PalettePanel(QWidget *parent) : ContextPanel(parent), m_list(new QTreeWidget(this))
{
    setContent(m_list);
    m_list->setAccessibleName(tr("Tiles"));
    m_list->setHeaderLabels({tr("Tile"), QString(), tr("Key"), tr("Count")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({swatchSize, swatchSize});
    // A click leaves the keys with the canvas; Tab still gets here.
    m_list->setFocusPolicy(Qt::TabFocus);
    QHeaderView *header = m_list->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(18);
    // ResizeToContents would measure every row again for each text that is set.
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(TileColumn, QHeaderView::Stretch);
    const auto pickItem = [this](QTreeWidgetItem *item) { pick(m_list->indexOfTopLevelItem(item)); };
    connect(m_list, &QTreeWidget::itemPressed, this, pickItem);
    connect(m_list, &QTreeWidget::currentItemChanged, this, pickItem);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &PalettePanel::showMenu);
}

void PalettePanel::showMenu(QPoint point)
{
    if (!context()->map().game->schema.isAdjustable())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const int row = m_list->indexOfTopLevelItem(m_list->itemAt(point)); row >= 0) {
        const Tile tile = m_tiles[row];
        menu->addAction(m_tileSet.find(tile) ? tr("Edit This Tile…") : tr("Define This Tile…"), this,
                        [this, tile] { emit editRequested(tile); });
    }
    menu->addAction(tr("Add a Tile…"), this, [this] { emit editRequested(std::nullopt); });
    menu->popup(m_list->viewport()->mapToGlobal(point));
}

void PalettePanel::pick(int row)
{
    if (context() && row >= 0 && row < m_tiles.size())
        context()->toolContext().setStamp(Clip(m_tiles[row]));
}

void PalettePanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && context())
        rebuild();
}

void PalettePanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.analyzer(), &Analyzer::analysed, scope, [this] { refresh(); });
    connect(&context.toolContext(), &ToolContext::stampChanged, scope, [this] { showStamp(); });
    m_tiles.clear();
    refresh();
}

void PalettePanel::refresh()
{
    const Map &map = context()->map();
    const TileTable tileSet = map.tiles();
    const QMap<Tile, int> &counts = context()->analyzer().analysis().counts;
    QList<Tile> tiles;
    for (const TileType &info : tileSet.rows)
        tiles.append(info.tile);
    for (auto count = counts.begin(); count != counts.end() && tiles.size() < tileSet.rows.size() + mostUnknownTiles;
         ++count) {
        if (!tileSet.find(count.key()))
            tiles.append(count.key());
    }
    if (tiles != m_tiles || tileSet != m_tileSet) {
        m_tiles = tiles;
        m_tileSet = tileSet;
        rebuild();
    }
    for (int row = 0; row < sizeOf(m_tiles); ++row)
        m_list->topLevelItem(row)->setText(
            CountColumn, counts.contains(m_tiles[row]) ? QString::number(counts[m_tiles[row]]) : QString());
    m_list->resizeColumnToContents(CountColumn);
}

void PalettePanel::rebuild()
{
    const QSignalBlocker blocker(m_list);
    const int pixels = qRound(swatchSize * devicePixelRatioF());

    while (m_list->topLevelItemCount() > m_tiles.size())
        delete m_list->takeTopLevelItem(sizeOf(m_tiles));
    for (int row = 0; row < sizeOf(m_tiles); ++row) {
        const Tile tile = m_tiles[row];
        QTreeWidgetItem *item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setIcon(TileColumn, tileIcon(tile, m_tileSet, pixels, isDark(palette())));
        item->setText(TileColumn, printable(m_tileSet.nameOf(tile).toString()));
        item->setToolTip(TileColumn, asRichText(item->text(TileColumn)));
        item->setSizeHint(TileColumn, {0, swatchSize + 3});
        item->setText(CharacterColumn, printable(toString(tile)));
        item->setText(KeyColumn, row < numberKeys ? QString::number((row + 1) % numberKeys) : QString());
        item->setTextAlignment(CharacterColumn, Qt::AlignCenter);
        item->setTextAlignment(KeyColumn, Qt::AlignCenter);
        item->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(KeyColumn, palette().placeholderText());
    }
    m_list->resizeColumnToContents(CharacterColumn);
    m_list->resizeColumnToContents(KeyColumn);
    showStamp();
}

void PalettePanel::showStamp()
{
    const QSignalBlocker blocker(m_list);
    const std::optional<Tile> tile = context()->toolContext().stamp().singleTile();
    m_list->setCurrentItem(tile ? m_list->topLevelItem(int(m_tiles.indexOf(*tile))) : nullptr);
    m_list->viewport()->update();
}

} // namespace tw
