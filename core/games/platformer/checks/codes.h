#pragma once

#include "core/games/common/wiring_codes.h"
#include "core/level/diagnostic.h"

namespace tw::codes {

inline constexpr Code slimeNotOnGrass{"slime-not-on-grass"};
inline constexpr Code unsupportedTile{"unsupported-tile"};
inline constexpr Code conflictingArrows{"conflicting-arrows"};
inline constexpr Code idleArrows{"idle-arrows", Severity::Warning};
inline constexpr Code slimeOnPlatform{"slime-on-platform", Severity::Warning};
inline constexpr Code movingGround{"moving-ground", Severity::Warning};
inline constexpr Code unknownAction{"unknown-action", Severity::Warning};
inline constexpr Code noExit{"no-exit", Severity::Warning};

} // namespace tw::codes
