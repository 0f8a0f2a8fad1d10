#pragma once

#include "core/settings/tile_table.h"
#include "editor/panels/context_panel.h"

class QToolButton;

namespace tw {

class SwatchView;

/// The tiles to paint with, in groups: each with its picture, name, character and number key.
class PalettePanel final : public ContextPanel
{
    Q_OBJECT

public:
    static constexpr int numberKeys = 10;

    explicit PalettePanel(QWidget *parent = nullptr);

    /// Takes the tile in that row of the tile table, if there is one.
    void pick(int row);

signals:
    /// The user wants this tile's settings, or with none, a new tile.
    void editRequested(std::optional<tw::Tile> tile);
    void replaceRequested(tw::Tile tile);

protected:
    void changeEvent(QEvent *event) override;

private:
    void attach(EditorContext &context, QObject *scope) override;
    void refresh();
    void addTile();
    void pickAddedTile();
    void showSwatches();
    void showStamp();
    void showMenu(QPoint point);

    SwatchView *m_view;
    QToolButton *m_add;
    TileTable m_table;
    QList<Tile> m_tiles;        ///< the table's, then the map's undefined ones
    QList<Tile> m_beforeAdding; ///< empty unless a new tile has been asked for
};

} // namespace tw
