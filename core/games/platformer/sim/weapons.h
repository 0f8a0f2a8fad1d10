#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// In pixels: from the player's centre to the middle of a usual stroke, and half the sides of the sword and of an
/// arrow's head.
inline constexpr qreal armLength = 48;
inline constexpr int swordHalfSize = 18;
inline constexpr int shotHalfSize = 4;

/// This far from the map, an arrow that has no gravity is lost.
inline constexpr Length lostArrowDistance = 40 * cellSize;

/// Swaps, attacks and moves the arrows in flight. A button acts on the tick that it is pressed.
void useWeapons(TickContext &context, Input input);

QPointF unitVector(int degrees);

/// Where an arrow leaves from, in pixels. `centre` is the player's.
QPointF muzzle(const Physics &physics, Point centre, int aimDegrees);

/// What the sword turns about.
Point hiltOf(const Physics &physics, Point centre, int aimDegrees);

/// A stroke of the sword: a square that ends at its reach and, if that is further than usual, more along the way.
class Blade
{
public:
    Blade(const Physics &physics, Point centre, int aimDegrees);

    /// From the tip.
    std::span<const Box> squares() const { return m_squares; }
    const Box &bounds() const { return m_bounds; }
    bool cuts(const Piece &piece) const;

private:
    QVarLengthArray<Box, 6> m_squares;
    Box m_bounds;
};
Shot launchShot(const Physics &physics, Point centre, int aimDegrees);

/// Moves an arrow one tick, in hops too short to pass through anything. Stops at the first at which
/// `hits(position)` is true, and returns whether there was one.
template <class Test>
bool flyShot(const Physics &physics, Shot &shot, Test hits)
{
    constexpr qreal longestHop = 28;
    shot.velocity.ry() -= qreal(physics.arrowGravity) / px(1);
    const qreal speed = std::max(std::abs(shot.velocity.x()), std::abs(shot.velocity.y()));
    const int hops = std::max(int(std::ceil(speed / longestHop)), 1);
    for (int hop = 0; hop < hops; ++hop) {
        shot.position += shot.velocity / hops;
        if (hits(shot.position))
            return true;
    }
    return false;
}

/// Moves an arrow one tick through the level, and gives what it hits, if anything.
std::optional<Piece> flyShot(const World &world, State &state, Shot &shot);

/// Whether an arrow has fallen below the map or, with no gravity to bring it back, flown far out of it.
bool isLost(const World &world, const Shot &shot);

} // namespace tw::platformer
