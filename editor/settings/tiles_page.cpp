#include "editor/settings/tiles_page.h"

#include "editor/render/icons.h"
#include "editor/render/picture_cache.h"
#include "editor/render/pictures.h"
#include "editor/settings/behaviour_gallery.h"
#include "editor/settings/guess_bar.h"
#include "editor/settings/settings_document.h"
#include "editor/settings/tile_form.h"

#include <QGridLayout>
#include <QListWidget>
#include <QToolBar>
#include <QToolButton>

namespace tw {

TilesPage::TilesPage(SettingsDocument &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_list(new QListWidget(this)), m_form(new TileForm(document, this))
{
    m_list->setAccessibleName(tr("Tiles, in the palette's order"));
    m_list->setIconSize({28, 28});
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(240);

    auto *bar = new QToolBar(this);
    bar->setIconSize({16, 16});
    QAction *add = bar->addAction(toolIcon("add"), tr("Add a Tile…"), QKeySequence(Qt::Key_Insert), this,
                                  [this] { edit(std::nullopt); });
    qobject_cast<QToolButton *>(bar->widgetForAction(add))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_remove = bar->addAction(toolIcon("remove"), QString(), QKeySequence(Qt::CTRL | Qt::Key_Delete), this,
                              &TilesPage::removeCurrent);
    bar->addAction(toolIcon("up"), tr("Earlier"), QKeySequence(Qt::CTRL | Qt::Key_Up), this,
                   [this] { moveCurrent(-1); });
    bar->addAction(toolIcon("down"), tr("Later"), QKeySequence(Qt::CTRL | Qt::Key_Down), this,
                   [this] { moveCurrent(1); });

    auto *layout = new QGridLayout(this);
    layout->addWidget(new GuessBar(document, Guessed::Tiles), 0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(bar, 2, 0);
    layout->addWidget(m_form, 1, 1, 2, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
    layout->setHorizontalSpacing(16);

    connect(m_list, &QListWidget::currentRowChanged, this, &TilesPage::showCurrent);
    // Queued, because saving fills the list anew while the drop is still using it.
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &TilesPage::saveOrder, Qt::QueuedConnection);
    connect(&document, &SettingsDocument::changed, this, &TilesPage::refresh);
    connect(&PictureCache::instance(), &PictureCache::loaded, this, &TilesPage::showIcons);
    refresh();
}

Tile TilesPage::tileAt(int row) const
{
    return row < 0 ? 0 : m_list->item(row)->data(Qt::UserRole).toUInt();
}

void TilesPage::refresh()
{
    const TileTable &tiles = m_document.settings().tiles;
    if (std::exchange(m_listed, tiles) != tiles) {
        const QSignalBlocker blocker(m_list);
        const Tile current = tileAt(m_list->currentRow());
        int currentRow = std::clamp(m_list->currentRow(), 0, sizeOf(tiles.rows) - 1);
        m_list->clear();
        for (const TileType &type : tiles.rows) {
            currentRow = type.tile == current ? m_list->count() : currentRow;
            auto *item = new QListWidgetItem(
                printable(QString("%1  (%2)").arg(type.name.toString(), toString(type.tile))), m_list);
            item->setData(Qt::UserRole, uint(type.tile));
        }
        m_list->setCurrentRow(currentRow);
        showIcons();
        m_list->doItemsLayout();
        m_list->scrollToItem(m_list->currentItem());
    }
    showCurrent();
}

void TilesPage::showIcons()
{
    const int size = qRound(m_list->iconSize().width() * devicePixelRatioF());
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setIcon(tileIcon(tileAt(row), m_listed, size, isDark(palette())));
    m_form->update();
}

void TilesPage::showCurrent()
{
    const Tile tile = tileAt(m_list->currentRow());
    if (!m_listed.find(tile))
        return;
    m_form->display(tile);
    const bool isAdjusted = m_document.schema().tiles.find(tile) && m_document.entryOf(tile);
    m_remove->setText(isAdjusted ? tr("Reset the Tile") : tr("Remove the Tile"));
    const TileType &type = *m_listed.find(tile);
    m_remove->setEnabled(m_document.entryOf(tile) || (!type.isCustom() && !type.is(Behaviour::Role::Start)));
}

/// A standard tile that the project does not adjust is one that the user's game lacks.
void TilesPage::removeCurrent()
{
    const Tile tile = tileAt(m_list->currentRow());
    if (m_document.entryOf(tile))
        m_document.set({"tiles", toString(tile)}, std::nullopt, m_remove->text());
    else
        m_document.set({"without"}, YamlValue::text(toString(m_document.settings().without + Row{tile})),
                       m_remove->text());
}

void TilesPage::edit(std::optional<Tile> tile)
{
    if (!tile || !m_listed.find(*tile)) {
        BehaviourGallery gallery(m_document.schema(), m_listed, m_document.settings().alphabet(), tile, this);
        if (gallery.exec() != QDialog::Accepted)
            return;
        tile = gallery.tile();
        QList<YamlChange> changes;
        for (const auto &[character, entry] : gallery.entries())
            changes.append({YamlChange::Kind::Set, {"tiles", toString(character)}, entry});
        m_document.apply(changes, tr("Add %1").arg(describeCharacter(*tile).toString()));
    }
    if (const TileType *type = m_listed.find(*tile))
        m_list->setCurrentRow(int(type - m_listed.rows.constData()));
    m_list->setFocus();
}

void TilesPage::moveCurrent(int by)
{
    const int row = m_list->currentRow();
    if (row + by >= 0 && row + by < m_list->count())
        m_list->model()->moveRow({}, row, {}, by > 0 ? row + by + 1 : row + by);
}

void TilesPage::saveOrder()
{
    Row order;
    for (int row = 0; row < m_list->count(); ++row)
        order.append(tileAt(row));
    m_document.set({"palette"}, YamlValue::text(toString(order)), tr("Reorder the Tiles"));
}

} // namespace tw
