#pragma once

#include "core/game/input.h"
#include "core/games/platformer/sim/terrain.h"

#include <numeric>

namespace tw::platformer {

using Pixels = int;
inline constexpr Pixels cellSize = 64;

enum class Axis { Horizontal, Vertical };

/// In pixels from the map's bottom left, with y upwards.
struct Point
{
    Pixels x = 0;
    Pixels y = 0;

    static constexpr Point along(Axis axis, Pixels distance)
    {
        return axis == Axis::Horizontal ? Point{distance, 0} : Point{0, distance};
    }
    constexpr Pixels on(Axis axis) const { return axis == Axis::Horizontal ? x : y; }

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

struct Box
{
    Pixels left = 0;
    Pixels bottom = 0;
    Pixels right = 0;
    Pixels top = 0;

    /// Boxes that only touch do not overlap.
    constexpr bool overlaps(const Box &other) const
    {
        return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
    }
    constexpr Box united(const Box &other) const
    {
        return {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
                std::max(top, other.top)};
    }
    constexpr Box grown(Pixels by) const { return {left - by, bottom - by, right + by, top + by}; }
    constexpr Box swept(Point move) const { return united(*this + move); }
    constexpr Point centre() const { return {(left + right) / 2, (bottom + top) / 2}; }
    /// How far this box can go along `axis`, with the sign of `direction`, before it meets `other`.
    /// Negative if they already overlap.
    constexpr Pixels gapTo(const Box &other, Axis axis, int direction) const
    {
        if (axis == Axis::Horizontal)
            return direction > 0 ? other.left - right : left - other.right;
        return direction > 0 ? other.bottom - top : bottom - other.top;
    }

    friend constexpr Box operator+(Box box, Point move)
    {
        return {box.left + move.x, box.bottom + move.y, box.right + move.x, box.top + move.y};
    }
};

/// The index of the cell that holds this coordinate, rounding down for negative ones too.
constexpr int cellIndexOf(Pixels coordinate)
{
    return coordinate >> 6;
}

/// A tile's box, from its cell's bottom left.
constexpr Box boxOf(Kind kind)
{
    switch (kind) {
    case Kind::HalfGrass:
        return {0, 27, 64, 64};
    case Kind::Coin:
        return {16, 16, 48, 48};
    case Kind::Slime:
        return {10, 0, 54, 31};
    case Kind::Bat:
        return {14, 20, 50, 44};
    case Kind::Switch:
        return {2, 0, 62, 46};
    default:
        return {0, 0, 64, 64};
    }
}

/// The player's box, from the middle of the player's feet.
inline constexpr Box playerBox{-16, 0, 16, 48};
inline constexpr Pixels fastestFall = 64;
/// With the player's feet below this, the player loses.
inline constexpr Pixels abyss = -128;

/// A to-and-fro movement between two offsets, which starts at 0 heading for the greater one.
struct PingPong
{
    Pixels least = 0;
    Pixels most = 0;

    constexpr Pixels offsetAfter(qint64 distance) const
    {
        const Pixels span = most - least;
        if (span == 0)
            return 0;
        const auto phase = Pixels((distance - least) % (qint64(2) * span));
        return least + (phase <= span ? phase : 2 * span - phase);
    }

    /// After this many ticks it all repeats.
    constexpr Tick period(Pixels speed) const
    {
        return most == least ? 1 : 2 * (most - least) / std::gcd(2 * (most - least), speed);
    }
};

} // namespace tw::platformer
