#pragma once

#include "app/cli/terminal.h"

#include <QStringList>

/// The subcommands that need no display. Each takes the words after its name.
namespace tw::cli {

Status check(const QStringList &words);
Status fix(const QStringList &words);
Status convert(const QStringList &words);
Status replay(const QStringList &words);
Status solve(const QStringList &words);
Status init(const QStringList &words);

} // namespace tw::cli
