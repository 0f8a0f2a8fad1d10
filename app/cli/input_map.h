#pragma once

#include "app/cli/arguments.h"
#include "core/game/converted.h"

namespace tw::cli {

/// The map that a subcommand works on. If there is none, this says why on standard error and gives
/// the exit status. Notes from an import and mistakes in the project file go there too.
Result<Converted, Status> inputMap(const QString &path, const Arguments &arguments);

} // namespace tw::cli
