#pragma once

#include "editor/commands/command_context.h"
#include "editor/project/game_process.h"

namespace tw {

class GameSetup;

/// Run in My Game: saves, and runs the project's command once the user has seen it and agreed.
class GameLauncher final : public QObject
{
    Q_OBJECT

public:
    GameLauncher(const CommandContext &context, GameSetup &setup);

    GameProcess &process() { return m_process; }
    void run(Document &document);

private:
    bool askForCommand(Document &document);

    CommandContext m_context;
    GameSetup &m_setup;
    GameProcess m_process;
};

} // namespace tw
