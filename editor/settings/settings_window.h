#pragma once

#include "core/level/cell.h"

#include <QDialog>

#include <optional>

class QLabel;
class QTabWidget;

namespace tw {

class SettingsDocument;
class TilesPage;

/// Game Settings: the project file, without the YAML. It stays open beside the maps, which show each change.
class SettingsWindow final : public QDialog
{
    Q_OBJECT

public:
    /// The document must outlive it.
    SettingsWindow(SettingsDocument &document, QWidget *parent);

    /// See TilesPage::edit().
    void editTile(std::optional<Tile> tile);

signals:
    void arcadeSearchRequested();

private:
    void showState();
    void showStatus(const QString &text, bool isProblem);

    SettingsDocument &m_document;
    QTabWidget *m_tabs;
    TilesPage *m_tiles;
    QLabel *m_statusIcon;
    QLabel *m_status;
};

} // namespace tw
