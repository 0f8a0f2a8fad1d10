#include "app/window/example_gallery.h"

#include "editor/project/thumbnails.h"
#include "editor/render/icons.h"
#include "editor/widgets/metrics.h"

#include <QPainter>

namespace tw {

ExampleGallery::ExampleGallery(QWidget *parent)
    : CardView(parent), m_thumbnails(new Thumbnails([] { return LoadContext(); }, this))
{
    setAccessibleName(tr("Examples"));
    setSpacing(metrics::smallGap);
    const auto add = [this](const QString &name, const QString &summary, const QString &path,
                            const QString &pictured = {}) {
        auto *item = new QStandardItem(name);
        item->setAccessibleDescription(summary);
        item->setToolTip(summary);
        item->setData(":/maps/" + path, PathRole);
        item->setData(":/maps/" + (pictured.isEmpty() ? path : path + '/' + pictured), PictureRole);
        items().appendRow(item);
    };
    add(tr("First level"), tr("Grass, coins and lava"), "map1.txt");
    add(tr("Campaign"), tr("Six levels in a row"), "campaign", "5-gates.txt");
    add(tr("Workshop"), tr("Ladders, keys and portals"), "workshop", "3-keys.txt");
    add(tr("Meadow"), tr("An easy stroll"), "meadow.txt");
    add(tr("Lava lake"), tr("Mind the gaps"), "lava-lake.txt");
    add(tr("Tower"), tr("A long way up"), "tower.txt");
    add(tr("Adventure"), tr("Crystals, seen from above"), "adventure", "4-switches.txt");
    add(tr("Grids"), tr(".ber and .cub maps"), "grids", "cellar.ber");
    add(tr("Ghost mazes"), tr("Dots and ghosts"), "ghost", "lantern.lay");
    add(tr("Monster mazes"), tr("A campaign with codes"), "monster", "nivo02.map");

    const auto choose = [this](const QModelIndex &index) { emit chosen(index.data(PathRole).toString()); };
    connect(this, &QAbstractItemView::clicked, this, choose);
    connect(this, &QAbstractItemView::activated, this, choose);
    connect(m_thumbnails, &Thumbnails::updated, viewport(), qOverload<>(&QWidget::update));
}

QSize ExampleGallery::cardSize(const QModelIndex &) const
{
    return Thumbnails::leastSize + QSize(2 * metrics::gap, 3 * metrics::gap + 2 * fontMetrics().lineSpacing());
}

void ExampleGallery::paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    paintGround(painter, option, option.rect, option.palette.base());
    const QRect inside = option.rect.adjusted(metrics::gap, metrics::gap, -metrics::gap, -metrics::gap);
    m_thumbnails->paint(painter, {inside.topLeft(), Thumbnails::leastSize}, index.data(PictureRole).toString(), 0,
                        isDark(option.palette));
    const QRect words = inside.adjusted(0, Thumbnails::leastSize.height() + metrics::gap - 2, 0, 0);
    painter.setPen(option.palette.color(QPalette::Text));
    painter.drawText(words, Qt::AlignTop, index.data().toString());
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    painter.drawText(words, Qt::AlignBottom,
                     fontMetrics().elidedText(index.data(Qt::ToolTipRole).toString(), Qt::ElideRight, words.width()));
}

} // namespace tw
