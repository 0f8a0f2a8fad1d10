#pragma once

#include "app/cli/terminal.h"

namespace tw {

/// The two forms that open a window. Each makes its own QApplication, once it knows that the words
/// are right and that there is a display.
cli::Status launchEditor(int &argc, char **argv, const QStringList &words);
cli::Status launchPlayer(int &argc, char **argv, const QStringList &words);

} // namespace tw
