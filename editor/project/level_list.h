#pragma once

#include "core/project/project.h"
#include "editor/project/level_gestures.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace tw {

/// A project's levels in playing order, by folder, each with its problem count and its verdict.
class LevelList final : public QTreeView
{
    Q_OBJECT

public:
    enum Column { NameColumn, ProblemsColumn, VerdictColumn, ColumnCount };

    explicit LevelList(const Project &project, QWidget *parent = nullptr);

    LevelGestures &gestures() const { return *m_gestures; }

    /// As soon as the project has it.
    void select(const QString &level);

    /// Empty if the current row is no level.
    QString currentLevel() const;

private:
    void refresh();
    void rebuild();
    QStandardItem *groupFor(const LevelSummary &level, const QString &root);
    void showLevel(const LevelSummary &level);

    const Project &m_project;
    QStandardItemModel *m_items;
    LevelGestures *m_gestures;
    QList<LevelSummary> m_levels;
    QHash<QString, QStandardItem *> m_rows; ///< the name's item, by path
    QHash<QString, QStandardItem *> m_groups;
    QString m_selected;
};

} // namespace tw
