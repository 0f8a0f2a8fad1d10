#pragma once

#include "core/level/cell.h"
#include "editor/settings/settings_document.h"

#include <QDialog>

#include <optional>

class QLabel;
class QTabWidget;

namespace tw {

class TilesPage;

/// Game Settings: the project file, without the YAML. It stays open beside the maps, which show each change.
class SettingsWindow final : public QDialog
{
    Q_OBJECT

public:
    /// For the project file at `path`, which need not be there yet.
    SettingsWindow(MapType type, const QString &path, DocumentManager &documents, QWidget *parent);

    const SettingsDocument &document() const { return m_document; }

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
