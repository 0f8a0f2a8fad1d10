#pragma once

#include "core/geometry/geometry.h"
#include "core/level/cell.h"

#include <QRect>

#include <array>

namespace tw::top_down {

// The adventure counts in whole pixels from the map's top left, with y downwards.
inline constexpr int cellSide = 32;
inline constexpr int swordReach = 30; ///< from the player's centre

constexpr QRect boxAround(QPoint centre, QSize size)
{
    return {centre - QPoint(size.width() / 2, size.height() / 2), size};
}

/// In the units of the geometry, which has y upwards.
constexpr Box boxOf(const QRect &pixels)
{
    return Box{0, -px(pixels.height()), px(pixels.width()), 0} + Point{px(pixels.left()), -px(pixels.top())};
}

/// Something that takes up room in the adventure, where it is.
struct Hitbox
{
    enum class Kind : quint8 {
        Body,
        Tile, ///< or a monster
        Pickup,
        Boomerang,
        BladeAcross,
        BladeUpright,
    };

    Kind kind = Kind::Tile;
    QPoint centre;

    static constexpr QSize sizeOf(Kind kind)
    {
        constexpr QSize body{24, 32};
        constexpr std::array<QSize, 6> sizes{{body,
                                              {cellSide, cellSide},
                                              {16, 24},
                                              {16, 16},
                                              {swordReach - body.width() / 2, cellSide},
                                              {cellSide, swordReach - body.height() / 2}}};
        return sizes[size_t(kind)];
    }

    /// From the side of the player's body to the tip of the blade, and a cell wide.
    static constexpr Hitbox sword(QPoint player, Cell facing)
    {
        const bool isAcross = facing.column != 0;
        const int hilt = (isAcross ? sizeOf(Kind::Body).width() : sizeOf(Kind::Body).height()) / 2;
        return {isAcross ? Kind::BladeAcross : Kind::BladeUpright,
                player + facing.toPoint() * ((hilt + swordReach) / 2)};
    }

    constexpr QRect bounds() const { return boxAround(centre, sizeOf(kind)); }

    bool meets(const Hitbox &other) const { return boxOf(bounds()).overlaps(boxOf(other.bounds())) && overlaps(other); }

private:
    /// By their shapes.
    bool overlaps(const Hitbox &other) const;
};

} // namespace tw::top_down
