#pragma once

#include "core/project/project.h"
#include "editor/project/level_gestures.h"
#include "editor/widgets/card_view.h"

namespace tw {

class Thumbnails;
class TrialResults;

/// All of a project's levels as pictures, in the chains that they make.
class Overview final : public CardView
{
    Q_OBJECT

public:
    Overview(const Project &project, const TrialResults &trials, QWidget *parent = nullptr);

    LevelGestures &gestures() const { return *m_gestures; }

    /// As soon as the project has it.
    void select(const QString &level);

signals:
    void levelSelected(const QString &level);

protected:
    QSize cardSize(const QModelIndex &index) const override;
    void paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    /// A heading, or a level.
    struct Row
    {
        QString heading{};
        QIcon icon{};
        LevelSummary level{};
        std::optional<LevelChain::Ending> ending{}; ///< if it is the last of its chain
        bool isFold = false;
        QString trial{}; ///< the words of its badge, if it has been tried in the user's game
    };

    static Row headingOf(const LevelChain &chain);
    QList<Row> rows() const;
    QSize cardMargins() const;
    QSize pictureSize() const;
    void refresh();
    void toggleFold(const QModelIndex &index);
    static void paintLink(QPainter &painter, const QStyleOptionViewItem &option, const Row &row, QRect gap);

    const Project &m_project;
    const TrialResults &m_trials;
    LevelGestures *m_gestures;
    Thumbnails *m_thumbnails;
    QList<Row> m_rows;
    QString m_selected;
    bool m_showsSetAside = false;
};

} // namespace tw
