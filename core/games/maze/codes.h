#pragma once

#include "core/level/diagnostic.h"

namespace tw::codes {

inline constexpr Code unreachableDot{"unreachable-dot"};
inline constexpr Code badCode{"bad-code"};
inline constexpr Code duplicateCode{"duplicate-code"};
inline constexpr Code missingLevel{"missing-level"};
inline constexpr Code badOption{"bad-option"};
inline constexpr Code badScore{"bad-score"};
inline constexpr Code noDots{"no-dots", Severity::Warning};
inline constexpr Code raggedRow{"ragged-row", Severity::Warning};
inline constexpr Code exceedsOriginal{"exceeds-original", Severity::Warning};

} // namespace tw::codes
