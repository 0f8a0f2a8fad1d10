#pragma once

#include "core/game/game.h"
#include "editor/dialogs/form_dialog.h"

class QComboBox;

namespace tw {

class NewMapDialog final : public FormDialog
{
    Q_OBJECT

public:
    NewMapDialog(MapType suggested, QWidget *parent);

    MapType type() const;
    Map map(const LoadContext &context, const QList<Map> &neighbours) const;

private:
    QSize mapSize() const;

    QList<MapType> m_types;
    QComboBox *m_game;
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace tw
