#pragma once

#include "core/level/diagnostic.h"

namespace tw::codes {

inline constexpr Code unreachableDot{"unreachable-dot"};

inline constexpr Code duplicateCode{"duplicate-code"};
inline constexpr Code missingLevel{"missing-level"};
inline constexpr Code badOption{"bad-option"};
inline constexpr Code badScore{"bad-score"};
inline constexpr Code noDots{"no-dots", Severity::Warning};

} // namespace tw::codes
