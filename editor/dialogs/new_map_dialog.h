#pragma once

#include "core/game/game.h"
#include "editor/dialogs/form_dialog.h"

class QComboBox;

namespace tw {

class NewMapDialog final : public FormDialog
{
    Q_OBJECT

public:
    NewMapDialog(const Game &suggested, QWidget *parent);

    Map map(const LoadContext &context) const;

private:
    const Game &game() const;
    QSize mapSize() const;

    QComboBox *m_game;
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace tw
