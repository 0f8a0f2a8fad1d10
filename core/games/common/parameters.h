#pragma once

#include "core/game/interfaces/input.h"
#include "core/geometry/geometry.h"
#include "core/settings/parameter.h"

/// What several games let a project file set.
namespace tw::common {

/// A speed in pixels a tick, whose number is a Length.
Parameter speedParameter(const QString &key, const Message &label, Length byDefault, Length least, Length most,
                         const Parameter *inherits = nullptr);
Parameter tickParameter(const QString &key, const Message &label, Tick byDefault, Tick least, Tick most);

/// Each is 0 unless the project asks for it.
const Parameter &exitNeedsAllCoins();
const Parameter &lossRestartsLevel();

} // namespace tw::common
