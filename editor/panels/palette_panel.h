#pragma once

#include "editor/panels/context_panel.h"

class QTreeWidget;

namespace tw {

/// The tiles to paint with: picture, name, character, number key, and how many the map has.
class PalettePanel final : public ContextPanel
{
    Q_OBJECT

public:
    static constexpr int numberKeys = 10;

    explicit PalettePanel(QWidget *parent = nullptr);

    /// Takes the tile in that row of the list, if there is one.
    void pick(int row);

signals:
    /// The user wants this tile's settings, or with none, a new tile.
    void editRequested(std::optional<tw::Tile> tile);

protected:
    void changeEvent(QEvent *event) override;

private:
    void attach(EditorContext &context, QObject *scope) override;
    void refresh();
    void rebuild();
    void showStamp();
    void showMenu(QPoint point);

    QTreeWidget *m_list;
    TileTable m_tileSet;
    QList<Tile> m_tiles;
};

} // namespace tw
