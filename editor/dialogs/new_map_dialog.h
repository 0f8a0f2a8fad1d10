#pragma once

#include "core/game/game.h"
#include "editor/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace tw {

class LevelPreview;

class NewMapDialog final : public FormDialog
{
    Q_OBJECT

public:
    NewMapDialog(MapType suggested, QWidget *parent);

    MapType type() const;
    Map map(const LoadContext &context, const QList<Map> &neighbours) const;

private:
    void addLayoutRows();
    QSize mapSize() const;
    /// Nothing for an empty room.
    std::optional<Seed> seed() const;
    std::optional<Message> refusal() const;
    void refresh();

    QList<MapType> m_types;
    QComboBox *m_game;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QCheckBox *m_generates = nullptr;
    QWidget *m_seedRow = nullptr;
    QSpinBox *m_seed = nullptr;
    LevelPreview *m_preview = nullptr;
};

} // namespace tw
