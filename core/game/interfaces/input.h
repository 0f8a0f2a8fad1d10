#pragma once

#include <QFlags>
#include <QList>

namespace tw {

/// Game time. A tick is a sixtieth of a second, whatever the screen does.
using Tick = int;
inline constexpr Tick ticksPerSecond = 60;

using Seed = quint32;

enum class Button : quint8 { Left = 1, Right = 2, Up = 4, Down = 8, Jump = 16, Swap = 32, Attack = 64 };
Q_DECLARE_FLAGS(Buttons, Button)

/// What the player holds during one tick.
struct Input
{
    Buttons buttons{};
    int aimDegrees = 0; ///< of an attack: 0 is right, 90 is up

    qreal turnDegrees = 0; ///< anticlockwise, in the first person. No replay holds it

    bool holds(Button button) const { return buttons.testFlag(button); }
    friend bool operator==(Input, Input) = default;
};

} // namespace tw

Q_DECLARE_OPERATORS_FOR_FLAGS(tw::Buttons)
