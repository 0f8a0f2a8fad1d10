#pragma once

#include "app/window/workspace.h"

#include <QPointer>

class QLabel;
class QToolButton;

namespace tw {

class GameTrials;

/// The part of the status bar about the user's own game: what is being tried there, with Cancel, or else what came of
/// the level that shows.
class TrialStatus final : public QWidget
{
    Q_OBJECT

public:
    TrialStatus(Workspace &workspace, GameTrials &trials);

signals:
    void measureRequested(const tw::Map &map);

private:
    void refresh();
    void showBadge(const Page &page);
    /// In a notice, with the path that the game's player took.
    void explain(Page &page);

    Workspace &m_workspace;
    GameTrials &m_trials;
    QWidget *m_busy;
    QLabel *m_progress;
    QToolButton *m_badge;
    QPointer<Page> m_explained; ///< whose notice may be ours
};

} // namespace tw
