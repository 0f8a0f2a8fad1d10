#pragma once

#include "core/game/interfaces/input.h"

#include <QPointF>

#include <algorithm>
#include <numeric>

namespace tw::platformer {

/// A distance, or a speed for one tick, in hundredths of a pixel. Whole numbers play alike on every machine.
using Length = int;

constexpr Length px(int pixels)
{
    return pixels * 100;
}

inline constexpr Length cellSize = px(64);

enum class Axis { Horizontal, Vertical };

/// From the map's bottom left, with y upwards.
struct Point
{
    Length x = 0;
    Length y = 0;

    static constexpr Point along(Axis axis, Length distance)
    {
        return axis == Axis::Horizontal ? Point{distance, 0} : Point{0, distance};
    }
    /// To the nearest whole pixel.
    static Point fromPixels(QPointF pixels) { return {px(qRound(pixels.x())), px(qRound(pixels.y()))}; }
    constexpr QPointF toPixels() const { return QPointF(x, y) / px(1); }

    constexpr Length on(Axis axis) const { return axis == Axis::Horizontal ? x : y; }

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

struct Box
{
    Length left = 0;
    Length bottom = 0;
    Length right = 0;
    Length top = 0;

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
    constexpr Box grown(Length by) const { return {left - by, bottom - by, right + by, top + by}; }
    constexpr Box swept(Point move) const { return united(*this + move); }
    constexpr Point centre() const { return {(left + right) / 2, (bottom + top) / 2}; }
    /// How far this box can go along `axis`, with the sign of `direction`, before it meets `other`.
    /// Negative if they already overlap.
    constexpr Length gapTo(const Box &other, Axis axis, int direction) const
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

/// Rounds down, for negative numbers too.
constexpr int floorDivide(int number, int divisor)
{
    return number / divisor - int(number % divisor < 0);
}

/// The index of the cell that holds this coordinate.
constexpr int cellIndexOf(Length coordinate)
{
    return floorDivide(coordinate, cellSize);
}

/// A to-and-fro movement between two offsets, which starts at 0 heading for the greater one.
struct PingPong
{
    Length least = 0;
    Length most = 0;

    constexpr Length offsetAfter(qint64 distance) const
    {
        const Length span = most - least;
        if (span == 0)
            return 0;
        const auto phase = Length((distance - least) % (qint64(2) * span));
        return least + (phase <= span ? phase : 2 * span - phase);
    }

    /// After this many ticks it all repeats.
    constexpr Tick period(Length speed) const
    {
        return most == least ? 1 : 2 * (most - least) / std::gcd(2 * (most - least), speed);
    }
};

} // namespace tw::platformer
