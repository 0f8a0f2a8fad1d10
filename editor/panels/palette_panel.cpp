#include "editor/panels/palette_panel.h"

#include "editor/panels/swatch_view.h"
#include "editor/render/icons.h"
#include "editor/render/picture_cache.h"
#include "editor/tools/editor_context.h"

#include <QEvent>
#include <QMenu>
#include <QToolButton>

namespace tw {

PalettePanel::PalettePanel(QWidget *parent)
    : ContextPanel(parent), m_view(new SwatchView(this)), m_add(new QToolButton(this))
{
    m_add->setIcon(toolIcon("add"));
    m_add->setText(tr("Add a Tile…"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setAutoRaise(true);
    m_add->setFocusPolicy(Qt::TabFocus);
    m_add->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setContent(m_view, m_add);
    connect(m_add, &QToolButton::clicked, this, &PalettePanel::addTile);
    connect(m_view, &SwatchView::picked, this, [this](Tile tile) { pick(int(m_tiles.indexOf(tile))); });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &PalettePanel::showMenu);
}

void PalettePanel::showMenu(QPoint point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isAdjustable = context()->map().game->schema.isAdjustable();
    if (const std::optional<Tile> tile = m_view->tileAt(point)) {
        if (isAdjustable)
            menu->addAction(m_table.find(*tile) ? tr("Edit This Tile…") : tr("Define This Tile…"), this,
                            [this, tile] { emit editRequested(tile); });
        menu->addAction(tr("Replace This Tile…"), this, [this, tile] { emit replaceRequested(*tile); });
    }
    if (isAdjustable)
        menu->addAction(tr("Add a Tile…"), this, &PalettePanel::addTile);
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

void PalettePanel::addTile()
{
    m_beforeAdding = m_tiles;
    emit editRequested(std::nullopt);
}

void PalettePanel::pickAddedTile()
{
    const auto added = std::ranges::find_if(m_tiles, [this](Tile tile) { return !m_beforeAdding.contains(tile); });
    if (!m_beforeAdding.isEmpty() && added != m_tiles.end()) {
        m_beforeAdding.clear();
        pick(int(added - m_tiles.begin()));
    }
}

void PalettePanel::pick(int row)
{
    if (context() && row >= 0 && row < m_tiles.size())
        context()->toolContext().setStamp(Clip(m_tiles[row]));
}

void PalettePanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && context())
        showSwatches();
}

void PalettePanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.analyzer(), &Analyzer::analysed, scope, [this] { refresh(); });
    connect(&context.toolContext(), &ToolContext::stampChanged, scope, [this] { showStamp(); });
    connect(&PictureCache::instance(), &PictureCache::loaded, scope, [this] { showSwatches(); });
    m_beforeAdding.clear();
    refresh();
    showStamp();
}

void PalettePanel::refresh()
{
    constexpr int mostUndefined = 100;
    const TileTable table = context()->map().tiles();
    m_add->setVisible(context()->map().game->schema.isAdjustable());
    const QMap<Tile, int> &counts = context()->analyzer().analysis().counts;
    QList<Tile> tiles;
    for (const TileType &type : table.rows)
        tiles.append(type.tile);
    for (const Tile tile : counts.keys()) {
        if (!table.find(tile) && tiles.size() < table.rows.size() + mostUndefined)
            tiles.append(tile);
    }
    const auto roleOf = [](const TileType &type) { return type.behaviour->role; };
    if (tiles != m_tiles || table != m_table || !std::ranges::equal(table.rows, m_table.rows, {}, roleOf, roleOf)) {
        m_tiles = tiles;
        m_table = table;
        showSwatches();
        pickAddedTile();
    }
    m_view->setCounts(counts);
}

void PalettePanel::showSwatches()
{
    m_view->setTiles(m_tiles, m_table, numberKeys);
    m_view->setCounts(context()->analyzer().analysis().counts);
    showStamp();
}

void PalettePanel::showStamp()
{
    m_view->select(context()->toolContext().stamp().singleTile());
}

} // namespace tw
