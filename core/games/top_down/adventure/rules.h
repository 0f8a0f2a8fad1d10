#pragma once

#include "core/game/interfaces/input.h"
#include "core/settings/settings.h"

namespace tw::top_down {

inline constexpr int usualWalkSpeed = 4; ///< pixels a tick

/// What a project can change in the adventure as a whole.
QList<ParameterGroup> adventureParameters();

/// The values of those.
struct AdventureRules
{
    Length run = px(usualWalkSpeed); ///< a tick
    bool exitNeedsCoins = false;
    bool lossRestartsLevel = false;
    bool slidesRoundCorners = false;

    static AdventureRules of(const Settings &settings);
};

/// The whole pixels that something with this speed goes in this tick. Fractions add up from tick to tick.
constexpr int paceAt(Tick tick, Length speed)
{
    return int(qint64(tick) * speed / px(1) - (qint64(tick) - 1) * speed / px(1));
}

} // namespace tw::top_down
