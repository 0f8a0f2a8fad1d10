#pragma once

#include "core/game/header/keys.h"

/// The words of a header's switches and gates.
namespace tw::keys {

inline constexpr QStringView switches = u"switches";
inline constexpr QStringView gates = u"gates";
inline constexpr QStringView state = u"state";
inline constexpr QStringView switchOn = u"switch_on";
inline constexpr QStringView switchOff = u"switch_off";
inline constexpr QStringView action = u"action";
inline constexpr QStringView openGate = u"open-gate";
inline constexpr QStringView closeGate = u"close-gate";
inline constexpr QStringView disable = u"disable";

/// Whether a game with switches and gates reads this key.
inline bool isRead(QStringView topLevelKey)
{
    return isKnown(topLevelKey) || means(topLevelKey, switches) || means(topLevelKey, gates);
}

} // namespace tw::keys
