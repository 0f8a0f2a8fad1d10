#pragma once

#include "core/game/header/header_findings.h"
#include "core/game/interfaces/format.h"
#include "core/level/diagnostic.h"

namespace tw::codes {

inline constexpr Code missingSeparator{"missing-separator"};
inline constexpr Code missingEnd{"missing-end"};

inline constexpr Code textAfterEnd{"text-after-end", Severity::Warning};

} // namespace tw::codes
