#pragma once

#include "app/cli/arguments.h"

/// What the two programs share. `tilewright` needs only Qt Core, and so starts at once. Whatever draws is done by
/// `tilewright-editor`, which is beside it and takes the same words.
namespace tw::cli {

/// Names the application and prepares the console. Returns the words, with any command first.
QStringList beginProgram(int argc, char **argv);

using Subcommand = Status (*)(const QStringList &words);

/// Null unless it is one of those that need no display.
Subcommand subcommandNamed(const QString &name);

/// Reads the words of the editor, or of "play", into `arguments`. Returns a status if there is to be no window.
std::optional<Status> parseWindowWords(const QStringList &words, std::optional<Arguments> &arguments);

Message noDisplay();

/// The editor's program takes this one's place, with its streams, and gives the exit status.
Status handOverToEditor(const QStringList &words);

} // namespace tw::cli
