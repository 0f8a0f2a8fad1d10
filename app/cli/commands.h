#pragma once

#include "app/cli/terminal.h"
#include "core/conversion.h"

#include <QStringList>

/// The subcommands that need no display. Each takes the words after its name.
namespace tw::cli {

Status check(const QStringList &words);
Status fix(const QStringList &words);
using Drawer = Result<Exported> (*)(const Map &, const QString &path, int cellPixels);

/// With no drawer, a conversion that draws is handed over to the editor's program.
Status convertWith(const QStringList &words, Drawer draw);
inline Status convert(const QStringList &words)
{
    return convertWith(words, nullptr);
}
Status replay(const QStringList &words);
Status solve(const QStringList &words);
Status init(const QStringList &words);
Status measure(const QStringList &words);
/// Hands over to the editor's program, which can read pictures.
Status share(const QStringList &words);

} // namespace tw::cli
