#pragma once

#include "core/game/map.h"
#include "core/level/edit.h"
#include "core/text/result.h"
#include "editor/dialogs/form_dialog.h"

#include <QRegion>

class QButtonGroup;
class QComboBox;
class QTreeWidget;

namespace tw {

/// Asks which tile is to become which, and where.
class ReplaceDialog final : public FormDialog
{
    Q_OBJECT

public:
    enum class Scope { Selection, Level, Project };

    struct Subject
    {
        Map map;
        QRegion selection{};
        QList<Scope> scopes{};                            ///< those that can be chosen; the first is
        QString folder{};                                 ///< the project's
        std::function<Result<QList<Map>>()> readLevels{}; ///< called once, if the project is chosen
    };

    ReplaceDialog(Subject subject, std::optional<Tile> first, QWidget *parent);

    Tile from() const;
    Tile to() const;
    Scope scope() const;

    /// For the selection or the level.
    Edit edit() const;

    /// For the project: those that are listed and ticked.
    QList<Map> levels() const;

private:
    QComboBox *addTiles(const QString &label, Tile chosen);
    void listLevels();
    void check();

    Subject m_subject;
    std::optional<Result<QList<Map>>> m_levels;
    QComboBox *m_from;
    QComboBox *m_to;
    QButtonGroup *m_scope;
    QTreeWidget *m_list;
};

} // namespace tw
