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
    Length bat = 0;
    Length arrow = 0;
    Length arrowGravity = 0;
    Length climb = 0;
    int jumps = 1;
    Tick coyote = 0;
    Carry carry = Carry::Always;

    static Physics of(const Settings &settings);
};

struct Rules
{
    int health = 1;
    bool exitNeedsAllCoins = false;
    bool hasWeapons = true;

    static Rules of(const Settings &settings);
};

/// What the project file can set.
QList<ParameterGroup> parameterGroups();

/// A speed in pixels a tick, whose number is a Length.
Parameter speedParameter(const QString &key, const Message &label, Length byDefault, Length least, Length most,
                         const Parameter *inherits = nullptr);
Parameter tickParameter(const QString &key, const Message &label, Tick byDefault, Tick least, Tick most);
Parameter pixelParameter(const QString &key, const Message &label, int byDefault, int most);

/// The speeds that walking and flying monsters have unless their tile says otherwise.
const Parameter &slimeSpeed();
const Parameter &batSpeed();

void takeWeaponsAway(Settings &settings);

/// Whether the game is the course's first: only the original tiles, a strict loader, and no weapons.
bool isBasic(const Settings &settings);

} // namespace tw::platformer
