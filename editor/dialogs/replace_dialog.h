#pragma once

#include "core/game/map.h"
#include "core/level/edit.h"
#include "editor/dialogs/form_dialog.h"

#include <QRegion>

class QButtonGroup;
class QComboBox;

namespace tw {

/// Asks which tile is to become which, and where.
class ReplaceDialog final : public FormDialog
{
    Q_OBJECT

public:
    enum class Scope { Selection, Level, Project };

    ReplaceDialog(Map map, QRegion selection, std::optional<Tile> first, QWidget *parent);

    Tile from() const;
    Tile to() const;
    Scope scope() const;

    /// For the selection or the level.
    Edit edit() const;

private:
    QComboBox *addTiles(const QString &label, Tile chosen);
    void check();

    Map m_map;
    QRegion m_selection;
    QComboBox *m_from;
    QComboBox *m_to;
    QButtonGroup *m_scope;
};

} // namespace tw
