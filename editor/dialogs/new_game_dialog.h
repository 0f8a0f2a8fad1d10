#pragma once

#include "core/project/order/new_level.h"
#include "editor/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tw {

/// Asks which kind of game to start, and for a new folder to keep it in.
class NewGameDialog final : public FormDialog
{
    Q_OBJECT

public:
    NewGameDialog(const QString &place, QWidget *parent);

    NewGame game() const;

private:
    QString folder() const;
    void check();

    QLineEdit *m_title;
    QLineEdit *m_author;
    QComboBox *m_game;
    QCheckBox *m_isPlain;
    QLineEdit *m_name;
    QLineEdit *m_place;
};

} // namespace tw
