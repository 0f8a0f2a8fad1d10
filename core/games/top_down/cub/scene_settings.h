#pragma once

#include "core/game/game.h"

/// The lines above the rows of a .cub file, in the project's dialect.
namespace tw::top_down::cub {

/// What a project can allow besides the subject's own scenes.
ParameterGroup dialectParameters();
bool takesSpacesAsFloor(const Settings &settings);
/// What a project would have to allow for this map.
QList<Allowance> allowancesFor(const Map &map);

QList<Code> settingCodes();
void checkSettings(const Map &map, Diagnostics &found);
Properties settingProperties();

} // namespace tw::top_down::cub
