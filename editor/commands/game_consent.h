#pragma once

#include "core/project/probe/game_command.h"
#include "editor/commands/command_context.h"

/// The questions that come before the user's own code is run.
namespace tw {

/// Asks once for each command in each folder.
bool confirmRunning(QWidget *window, const QString &folder, const QStringList &command);

/// How to start the game of this map for experiments. Nothing if the user does not agree, or has been told why it
/// cannot be started.
std::optional<probe::GameCommand> agreedCommandFor(const CommandContext &context, const Map &map);

/// Says why the game in this folder did not start, and returns whether the user has chosen another Python for it.
bool offerOtherPython(QWidget *window, const QString &folder, const Message &why);

} // namespace tw
