#pragma once

#include "app/window/workspace.h"
#include "editor/project/game_process.h"

namespace tw {

class GameSetup;

/// Run in My Game: saves, and runs the project's command once the user has seen it and agreed.
class GameLauncher final : public QObject
{
    Q_OBJECT

public:
    GameLauncher(Workspace &workspace, GameSetup &setup) : QObject(&workspace), m_workspace(workspace), m_setup(setup)
    {
    }

    GameProcess &process() { return m_process; }
    void run();

private:
    bool askForCommand();
    bool confirm(const QString &folder, const QStringList &command);

    Workspace &m_workspace;
    GameSetup &m_setup;
    GameProcess m_process;
};

} // namespace tw
