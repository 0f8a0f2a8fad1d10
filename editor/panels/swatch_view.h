#pragma once

#include "core/settings/tile_table.h"
#include "editor/widgets/card_view.h"

namespace tw {

/// Tiles as large swatches, grouped by what they are for.
class SwatchView final : public CardView
{
    Q_OBJECT

public:
    explicit SwatchView(QWidget *parent = nullptr);

    /// The first `numberKeys` of `tiles` show the keys 1 to 0.
    void setTiles(const QList<Tile> &tiles, const TileTable &table, int numberKeys);
    void setCounts(const QMap<Tile, int> &counts);

    /// Sends no signal.
    void select(std::optional<Tile> tile);
    std::optional<Tile> tileAt(QPoint point) const;
    QModelIndex indexOf(Tile tile) const;

signals:
    void picked(tw::Tile tile);

protected:
    QSize cardSize(const QModelIndex &index) const override;
    void paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    enum {
        TileRole = Qt::UserRole + 1,
        KeyRole,
        WidestNameRole, ///< of the tile's group, in pixels
    };

    void pickIndex(const QModelIndex &index);

    bool m_isSelecting = false;
};

} // namespace tw
