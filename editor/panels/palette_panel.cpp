#include "editor/panels/palette_panel.h"

#include "editor/render/icons.h"
#include "editor/render/tile_painter.h"

#include <QEvent>
#include <QFontDatabase>
#include <QHeaderView>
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
    TilePainter painter;
    painter.setTiles(m_tileSet);
    const TilePainter::Backdrop backdrop{m_tileSet.background(isDark(palette()))};
    while (m_list->topLevelItemCount() > m_tiles.size())
        delete m_list->takeTopLevelItem(sizeOf(m_tiles));
    for (int row = 0; row < sizeOf(m_tiles); ++row) {
        const Tile tile = m_tiles[row];
        QTreeWidgetItem *item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        const Grid lone(3, {{}, {emptyTile, tile}, {}});
        QIcon swatch(QPixmap::fromImage(
            painter.opaque(lone, {qreal(pixels), {}}, QRect(pixels, pixels, pixels, pixels), backdrop)));
        swatch.addPixmap(swatch.pixmap(pixels), QIcon::Selected);
        item->setIcon(TileColumn, swatch);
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
