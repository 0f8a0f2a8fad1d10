#pragma once

#include "core/games/platformer/sim/geometry.h"

namespace tw::platformer {

inline constexpr Length longestPass = px(100);

/// How far Box2D takes a body that wants to go `distance`, with an obstacle `gap` ahead of it. Neither is
/// negative. This is the only use of Box2D, and any thread may call it.
///
/// Each pass is set up afresh and then thrown away: a long-lived world snags on the seams between tiles,
/// cannot be copied, and diverges when a saved state is restored. The player cannot turn or slide within a
/// pass, so only the nearest obstacle matters, and each result is worth remembering.
Length travel(Length distance, Length gap);

} // namespace tw::platformer
