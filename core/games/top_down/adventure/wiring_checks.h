#pragma once

#include "core/game/map.h"

namespace tw::top_down {

/// Faulty entries and formulas, and switches that no gate names.
void checkWiring(const Map &map, Diagnostics &found);

/// How they are spelt, and what PyYAML would read otherwise than we do.
void checkWiringStyle(const Map &map, Diagnostics &found);

} // namespace tw::top_down
