#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class GameLauncher;
class GameTrials;

class PlayMenu final : public MenuSection
{
    Q_OBJECT

public:
    PlayMenu(Workspace &workspace, QToolBar &bar, GameLauncher &launcher, GameTrials &trials);

    QAction *tryAllAction() const { return m_tryAll; }

private:
    void addTrials(GameTrials &trials);
    /// With the open tabs as they stand, and the options and campaign of the map's folder.
    RunPlan plan(Start start = {}) const;
    bool showCurrentLevel();
    void playOrStop();
    void watch(const Replay &replay);
    void saveReplay();
    void openReplay();

    QAction *m_tryAll = nullptr;
};

} // namespace tw
