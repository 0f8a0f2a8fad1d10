#pragma once

#include "app/cli/terminal.h"

namespace tw::cli {

/// `tilewright share`, in the program that can draw.
Status shareGame(const QStringList &words);

} // namespace tw::cli
