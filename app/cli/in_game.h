#pragma once

#include "app/cli/arguments.h"
#include "core/project/probe/tester.h"

#include <map>

namespace tw::cli {

/// While it exists, Ctrl+C and a request to terminate only ask the work to stop, so that the game's process and its
/// copy are cleared away. The signal then has its usual effect.
class Interruptible
{
public:
    Interruptible();
    ~Interruptible();
    Q_DISABLE_COPY_MOVE(Interruptible)

    static bool isInterrupted();
    /// Ends the program now, if it has been interrupted.
    static void passSignalOn();
};

/// --python, and with it --in-game unless `help` is empty.
void addGameOptions(Arguments &arguments, const Message &help = {});

/// As --python asks, and a project file says.
Result<probe::GameCommand> gameCommandIn(const QString &folder, const QStringList &command, const Arguments &arguments);

/// Tries each level in its own game, for --in-game.
class InGame
{
public:
    explicit InGame(const Arguments &arguments) : m_arguments(arguments) {}

    /// Nothing if the game could not be asked, which has then been said, once for each game.
    std::optional<Trial> play(const Map &map, const probe::RunSource &run, Progress &progress);

private:
    const Arguments &m_arguments;
    Interruptible m_interruptible;
    std::map<QString, std::unique_ptr<probe::Tester>> m_testers; ///< by folder; null for a game that has failed
};

} // namespace tw::cli
