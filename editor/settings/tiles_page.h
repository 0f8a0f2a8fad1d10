#pragma once

#include "core/settings/tile_table.h"

#include <QWidget>

#include <optional>

class QAction;
class QListWidget;

namespace tw {

class SettingsDocument;
class TileForm;

/// The tile table in palette order, beside a form for the chosen tile.
class TilesPage final : public QWidget
{
    Q_OBJECT

public:
    explicit TilesPage(SettingsDocument &document, QWidget *parent = nullptr);

    /// Shows the tile. If the table lacks it, or none is given, first asks what the new one does.
    void edit(std::optional<Tile> tile);

private:
    Tile tileAt(int row) const;
    void refresh();
    void showIcons();
    void showCurrent();
    void removeCurrent();
    void moveCurrent(int by);
    void saveOrder();

    SettingsDocument &m_document;
    QListWidget *m_list;
    TileForm *m_form;
    QAction *m_remove = nullptr;
    TileTable m_listed;
};

} // namespace tw
