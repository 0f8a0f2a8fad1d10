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

    const Game &game() const;
    Map map(const LoadContext &context, const QList<Map> &neighbours) const;

private:
    QSize mapSize() const;

    QList<const Game *> m_games;
    QComboBox *m_game;
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace tw
