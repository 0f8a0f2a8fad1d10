#pragma once

#include "core/project/draft/draft.h"

#include <QTreeWidget>

class QComboBox;
class QStandardItemModel;

namespace tw {

/// The tiles of a draft, each with a choice of what it does. A choice in a selected row is made for all of them.
class DraftTiles final : public QTreeWidget
{
    Q_OBJECT

public:
    /// It edits the draft, which must outlive it.
    explicit DraftTiles(ProjectDraft &draft, QWidget *parent = nullptr);

    /// After the draft has been replaced.
    void rebuild();
    /// With the names and the pictures that the draft now gives.
    void showTiles(const TileTable &tiles);

    QList<Tile> selectedTiles() const;
    void select(Tile tile);

signals:
    void behavioursChanged();
    /// The one under the mouse, or else the selected ones.
    void tilesPointedAt(const QList<tw::Tile> &tiles);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum Column { TileColumn, BehaviourColumn, GuessColumn };

    ProjectDraft::TileEntry &entryOf(QTreeWidgetItem *row) const { return m_draft.tiles[indexOfTopLevelItem(row)]; }
    void listBehaviours();
    void choose(QTreeWidgetItem *row, const QString &behaviour);
    void showBehaviours();

    ProjectDraft &m_draft;
    QStandardItemModel *m_behaviours;
};

} // namespace tw
