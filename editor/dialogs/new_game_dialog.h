#pragma once

#include "core/game/game.h"
#include "editor/dialogs/form_dialog.h"

class QComboBox;
class QLineEdit;

namespace tw {

/// Asks which kind of game to start, and for a new folder to keep it in.
class NewGameDialog final : public FormDialog
{
    Q_OBJECT

public:
    NewGameDialog(const QString &place, QWidget *parent);

    MapType type() const;
    QString folder() const;

private:
    void check();

    QLineEdit *m_name;
    QComboBox *m_game;
    QLineEdit *m_place;
};

} // namespace tw
