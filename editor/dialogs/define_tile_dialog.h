#pragma once

#include "core/game/map.h"
#include "editor/dialogs/form_dialog.h"

class QComboBox;
class QLineEdit;

namespace tw {

/// Asks what an unknown character stands for, and writes that into the project file.
class DefineTileDialog final : public FormDialog
{
    Q_OBJECT

public:
    /// If the map has no project file yet, one is made in `projectFolder`.
    DefineTileDialog(const Map &map, Tile tile, const QString &projectFolder, QWidget *parent);

    void accept() override;

private:
    void browse();
    void check();

    Tile m_tile;
    QString m_projectPath;
    QLineEdit *m_name;
    QComboBox *m_like;
    QLineEdit *m_image;
};

} // namespace tw
