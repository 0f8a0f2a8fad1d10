#pragma once

#include "core/games/platformer/sim/geometry.h"
#include "core/settings/settings.h"

namespace tw::platformer {

inline constexpr Length fastestFall = px(64);

/// The player loses with feet below this.
inline constexpr Length abyss = px(-128);

/// How things move, as the project has it.
struct Physics
{
    /// How a moving platform takes the player sideways.
    enum class Carry {
        Always,
        Arcade, ///< only a player who does not run, and once for each tile underfoot
    };
    static constexpr int unlimitedJumps = 0;

    Length run = 0;
    Length jump = 0;
    Length gravity = 0;
    Length slime = 0;
    Length platform = 0;
    Length bat = px(2);
    Length arrow = px(20);
    Length arrowGravity = px(1) / 2;
    Length climb = px(5);
    int jumps = 1;
    Tick coyote = 0;
    Carry carry = Carry::Always;

    static Physics of(const Settings &settings);
};

/// What the project file can set.
QList<ParameterGroup> parameterGroups();

/// Whether the game is the course's first: only the original tiles, a strict loader, and no weapons.
bool isBasic(const Settings &settings);

} // namespace tw::platformer
