#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

inline constexpr qreal shotSpeed = 20;
inline constexpr qreal shotGravity = 0.5;

/// Swaps, attacks and moves the arrows in flight. A button acts on the tick that it is pressed.
void useWeapons(const World &world, State &state, Input input, Events &events);

/// Where the sword is centred and an arrow leaves from, in pixels.
QPointF muzzle(const State &state, int aimDegrees);
Box swordBox(const State &state, int aimDegrees);
Shot launchShot(const State &state, int aimDegrees);

/// Moves an arrow one tick and gives what it hits, if anything.
std::optional<Piece> flyShot(const World &world, State &state, Shot &shot);
/// Whether an arrow has fallen below the map.
inline bool isLost(const Shot &shot)
{
    return shot.position.y() < 0;
}

} // namespace tw::platformer
