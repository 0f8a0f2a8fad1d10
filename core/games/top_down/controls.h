#pragma once

#include "core/game/interfaces/session.h"

namespace tw::top_down {

namespace events {
using namespace tw::events;
inline constexpr Event coin{"coin"};
inline constexpr Event key{"key"};
inline constexpr Event portal{"portal"};
inline constexpr Event switchFlip{"switch"};
inline constexpr Event sword{"sword"};
inline constexpr Event swap{"swap"};
inline constexpr Event throwWeapon{"throw"};
} // namespace events

struct Direction
{
    Button button;
    Cell step;
};

/// Where several are held, the first counts.
inline constexpr std::array<Direction, 4> directions{
    {{Button::Down, {0, 1}}, {Button::Up, {0, -1}}, {Button::Left, {-1, 0}}, {Button::Right, {1, 0}}}};

inline std::optional<Direction> firstOf(Buttons buttons)
{
    const auto found = std::ranges::find_if(directions, [&](Direction each) { return buttons.testFlag(each.button); });
    return found == directions.end() ? std::nullopt : std::optional(*found);
}

} // namespace tw::top_down
