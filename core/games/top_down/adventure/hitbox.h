#pragma once

#include "core/geometry/shape.h"
#include "core/level/cell.h"

#include <QRect>

namespace tw::top_down {

// The adventure counts in whole pixels from the map's top left, with y downwards.
inline constexpr int cellSide = 32;
inline constexpr int swordReach = 30; ///< from the player's centre
inline constexpr QSize bodySize{24, 32};
inline constexpr QSize boomerangSize{16, 16};

constexpr QRect boxAround(QPoint centre, QSize size)
{
    return {centre - QPoint(size.width() / 2, size.height() / 2), size};
}

/// In the units of the geometry, which has y upwards.
constexpr Box boxOf(const QRect &pixels)
{
    return Box{0, -px(pixels.height()), px(pixels.width()), 0} + Point{px(pixels.left()), -px(pixels.top())};
}

/// The room that something takes up, round its centre.
class Outline
{
public:
    explicit Outline(QSize size);
    /// Of a tile that a project has given this shape.
    explicit Outline(const Shape &inCell);

    const Shape &shape() const { return m_shape; }
    const QRect &pixels() const { return m_pixels; }
    bool isBox() const { return m_isBox; }

private:
    Shape m_shape;
    QRect m_pixels;
    bool m_isBox = true;
};

namespace outlines {
extern const Outline body;
extern const Outline tile; ///< or a monster
extern const Outline pickup;
extern const Outline boomerang;
} // namespace outlines

/// An outline, where it is.
struct Hitbox
{
    const Outline *outline = nullptr;
    QPoint centre;

    /// From the side of the player's body to the tip of the blade, and a cell wide.
    static Hitbox sword(QPoint player, Cell facing);

    QRect bounds() const { return outline->pixels().translated(centre); }
    bool meets(const Hitbox &other) const { return box().overlaps(other.box()) && overlaps(other); }

    /// How many whole pixels it can go by `step` before it touches the obstacle. Nothing if that is not in its way.
    std::optional<int> roomBefore(const Hitbox &obstacle, Cell step) const;

private:
    Box box() const { return outline->shape().bounds() + Point{px(centre.x()), -px(centre.y())}; }
    /// By their shapes.
    bool overlaps(const Hitbox &other) const;
};

} // namespace tw::top_down
