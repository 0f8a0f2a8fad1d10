#pragma once

#include "core/level/diagnostic.h"

namespace tw::codes {

inline constexpr Code missingSeparator{"missing-separator"};
inline constexpr Code missingEnd{"missing-end"};

inline constexpr Code trailingSpace{"trailing-space", Severity::Warning};
inline constexpr Code headerStyle{"header-style", Severity::Warning};
inline constexpr Code misspeltKey{"misspelt-key", Severity::Warning};
inline constexpr Code textAfterEnd{"text-after-end", Severity::Warning};

} // namespace tw::codes
