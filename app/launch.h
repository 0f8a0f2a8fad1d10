#pragma once

#include "app/cli/terminal.h"

#include <QStringList>

namespace tw {

/// Runs the editor, or with "play" first the player. It makes its own QApplication, once it knows that the words are
/// right and that there is a display.
cli::Status launchWindow(int &argc, char **argv, const QStringList &words);

} // namespace tw
