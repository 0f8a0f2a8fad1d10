#include "editor/panels/swatch_view.h"

#include "core/text/encoding.h"
#include "editor/render/icons.h"
#include "editor/render/pictures.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/tile_group.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace tw {

namespace {

constexpr int swatchSide = 40;
constexpr int narrowestCard = 66;
constexpr int cardMargin = 2;

QFont smaller(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.8);
    return font;
}

} // namespace

SwatchView::SwatchView(QWidget *parent) : CardView(parent)
{
    setAccessibleName(tr("Tiles"));
    // A click leaves the keys with the canvas; Tab still gets here.
    setFocusPolicy(Qt::TabFocus);
    setViewportMargins(metrics::smallGap, 0, 0, 0);
    connect(this, &QAbstractItemView::pressed, this, &SwatchView::pickIndex);
}

void SwatchView::setTiles(const QList<Tile> &tiles, const TileTable &table, int numberKeys)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    const int scrolled = verticalScrollBar()->value();
    QMap<TileGroup, QList<Tile>> groups;
    for (const Tile tile : tiles)
        groups[groupOf(table.find(tile))].append(tile);

    const QFontMetrics small(smaller(font()));
    items().clear();
    for (const auto &[group, members] : groups.asKeyValueRange()) {
        addHeading(nameOf(group));
        int widestName = 0;
        for (const Tile tile : std::as_const(members))
            widestName = std::max(widestName, small.horizontalAdvance(table.nameOf(tile).toString()));
        for (const Tile tile : std::as_const(members)) {
            auto *item = new QStandardItem(
                tileIcon(tile, table, qRound(swatchSide * devicePixelRatioF()), isDark(QGuiApplication::palette())),
                printable(table.nameOf(tile).toString()));
            item->setData(uint(tile), TileRole);
            if (const qsizetype row = tiles.indexOf(tile); row < numberKeys)
                item->setData(QString::number((row + 1) % numberKeys), KeyRole);
            item->setData(widestName, WidestNameRole);
            items().appendRow(item);
        }
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void SwatchView::setCounts(const QMap<Tile, int> &counts)
{
    // Nothing that is painted changes.
    const QSignalBlocker blocker(items());
    for (int row = 0; row < items().rowCount(); ++row) {
        QStandardItem &item = *items().item(row);
        if (!item.isEnabled())
            continue;
        const auto tile = Tile(item.data(TileRole).toUInt());
        QStringList facts{tr("Written as %1").arg(describeCharacter(tile).toString()),
                          tr("%1 in this level").arg(counts.value(tile))};
        if (const QString key = item.data(KeyRole).toString(); !key.isEmpty())
            facts.append(tr("Key: %1").arg(key));
        item.setToolTip(asRichText(item.text() + '\n' + facts.join('\n')));
        item.setAccessibleDescription(facts.join(". "));
    }
}

QModelIndex SwatchView::indexOf(Tile tile) const
{
    return items().match(items().index(0, 0), TileRole, uint(tile), 1, Qt::MatchExactly).value(0);
}

void SwatchView::select(std::optional<Tile> tile)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    selectionModel()->setCurrentIndex(tile ? indexOf(*tile) : QModelIndex(), QItemSelectionModel::ClearAndSelect);
}

std::optional<Tile> SwatchView::tileAt(QPoint point) const
{
    const QVariant tile = indexAt(point).data(TileRole);
    return tile.isValid() ? std::optional(Tile(tile.toUInt())) : std::nullopt;
}

void SwatchView::pickIndex(const QModelIndex &index)
{
    if (const QVariant tile = index.data(TileRole); tile.isValid() && !m_isSelecting)
        emit picked(Tile(tile.toUInt()));
}

void SwatchView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    CardView::currentChanged(current, previous);
    pickIndex(current);
}

QSize SwatchView::cardSize(const QModelIndex &index) const
{
    const int room = viewport()->width() - 2;
    const int width = room / std::max(room / narrowestCard, 1);
    const int nameLines = index.data(WidestNameRole).toInt() > width - 2 * cardMargin ? 2 : 1;
    return {width, swatchSide + nameLines * QFontMetrics(smaller(font())).height() + metrics::gap + 2};
}

void SwatchView::paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    paintGround(painter, option, option.rect, Qt::NoBrush);
    const QRect card = option.rect.adjusted(cardMargin, metrics::smallGap + 1, -cardMargin, -metrics::smallGap);
    const QRect swatch =
        QStyle::alignedRect(option.direction, Qt::AlignHCenter | Qt::AlignTop, {swatchSide, swatchSide}, card);
    index.data(Qt::DecorationRole).value<QIcon>().paint(&painter, swatch);

    painter.setFont(smaller(option.font));
    const QFontMetrics small = painter.fontMetrics();
    painter.setPen(option.palette.color(QPalette::Text));
    constexpr int wrapped = int(Qt::AlignHCenter) | Qt::TextWordWrap | Qt::TextDontClip;
    const QString name = index.data().toString();
    const QRect label = card.adjusted(0, swatchSide + 1, 0, 0);
    // The descent of the last line may reach into the margin.
    const bool fits = label.adjusted(0, 0, 0, metrics::smallGap).contains(small.boundingRect(label, wrapped, name));
    painter.drawText(label, wrapped, fits ? name : small.elidedText(name, Qt::ElideRight, label.width()));

    // The key is at the top left, and the character at the bottom right.
    const auto paintChip = [&](const QString &text, QPoint centre, QPalette::ColorRole ink) {
        QRect chip(0, 0, small.height() + 1, painter.fontMetrics().height() + 1);
        chip.moveCenter(centre);
        painter.setPen(option.palette.color(QPalette::Midlight));
        painter.setBrush(option.palette.base());
        painter.drawRoundedRect(QRectF(chip).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(option.palette.color(ink));
        painter.drawText(chip.translated(0, -1), Qt::AlignCenter | Qt::TextDontClip, text);
    };
    if (const QString key = index.data(KeyRole).toString(); !key.isEmpty())
        paintChip(key, swatch.topLeft() + QPoint(-3, 6), QPalette::PlaceholderText);
    painter.setFont(option.font);
    paintChip(printable(toString(Tile(index.data(TileRole).toUInt()))), swatch.bottomRight() + QPoint(2, -8),
              QPalette::Text);
}

} // namespace tw
