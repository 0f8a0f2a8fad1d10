#pragma once

#include <QPointF>

#include <algorithm>
#include <concepts>

namespace tw {

/// A distance, or a speed for one tick, in hundredths of a pixel. Whole numbers play alike on every machine.
using Length = int;

constexpr Length px(int pixels)
{
    return pixels * 100;
}

/// Rounds down, for negative numbers too. The divisor is positive.
template <std::integral Number>
constexpr Number floorDivide(Number number, Number divisor)
{
    return number / divisor - Number(number % divisor < 0);
}

enum class Axis { Horizontal, Vertical };

constexpr Axis across(Axis axis)
{
    return axis == Axis::Horizontal ? Axis::Vertical : Axis::Horizontal;
}

enum class Heading { Left, Right, Down, Up };

/// That of a move by this distance.
constexpr Heading headingOf(Axis axis, Length distance)
{
    if (axis == Axis::Horizontal)
        return distance > 0 ? Heading::Right : Heading::Left;
    return distance > 0 ? Heading::Up : Heading::Down;
}

constexpr Axis axisOf(Heading heading)
{
    return heading == Heading::Left || heading == Heading::Right ? Axis::Horizontal : Axis::Vertical;
}

/// With y upwards.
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
    friend constexpr Point operator-(Point point) { return {-point.x, -point.y}; }
    friend constexpr auto operator<=>(Point, Point) = default;
};

/// A bounding box. It says where a shape is, and which others are near enough to ask a Contact about.
struct Box
{
    Length left = 0;
    Length bottom = 0;
    Length right = 0;
    Length top = 0;

    constexpr Length width() const { return right - left; }
    constexpr Length height() const { return top - bottom; }
    constexpr Point centre() const { return {(left + right) / 2, (bottom + top) / 2}; }

    /// Boxes that only touch do not overlap.
    constexpr bool overlaps(const Box &other) const
    {
        return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
    }

    /// How much of this axis they share. Negative if they are apart on it.
    constexpr Length overlapOn(Axis axis, const Box &other) const
    {
        return axis == Axis::Horizontal ? std::min(right, other.right) - std::max(left, other.left)
                                        : std::min(top, other.top) - std::max(bottom, other.bottom);
    }

    constexpr Box united(const Box &other) const
    {
        return {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
                std::max(top, other.top)};
    }

    constexpr Box grown(Length by) const { return {left - by, bottom - by, right + by, top + by}; }
    constexpr Box swept(Point move) const { return united(*this + move); }

    /// From this box's front to the other's near side. Negative once the front is past that side.
    constexpr Length gapTo(const Box &other, Heading heading) const
    {
        if (axisOf(heading) == Axis::Horizontal)
            return heading == Heading::Right ? other.left - right : left - other.right;
        return heading == Heading::Up ? other.bottom - top : bottom - other.top;
    }

    friend constexpr Box operator+(Box box, Point move)
    {
        return {box.left + move.x, box.bottom + move.y, box.right + move.x, box.top + move.y};
    }
    friend constexpr bool operator==(const Box &, const Box &) = default;
};

} // namespace tw
