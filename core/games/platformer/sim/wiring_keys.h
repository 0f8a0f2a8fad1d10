#pragma once

#include "core/formats/course/keys.h"

/// The words of the header's switches and gates, beside those of the format.
namespace tw::platformer::keys {

using namespace course::keys;

inline constexpr QStringView x = u"x";
inline constexpr QStringView y = u"y";
inline constexpr QStringView state = u"state";
inline constexpr QStringView switchOn = u"switch_on";
inline constexpr QStringView switchOff = u"switch_off";
inline constexpr QStringView action = u"action";
inline constexpr QStringView openGate = u"open-gate";
inline constexpr QStringView closeGate = u"close-gate";
inline constexpr QStringView disable = u"disable";

} // namespace tw::platformer::keys
