#pragma once

#include "core/level/diagnostic.h"

/// Of the games that wire switches to gates.
namespace tw::codes {

inline constexpr Code badSwitch{"bad-switch"};
inline constexpr Code badGate{"bad-gate"};
inline constexpr Code unwiredSwitch{"unwired-switch", Severity::Warning};

} // namespace tw::codes
