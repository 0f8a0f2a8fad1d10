#pragma once

#include "core/game/map.h"
#include "core/game/tiles.h"

namespace tw::platformer {

enum class Kind : quint8 {
    Empty,
    Grass,
    HalfGrass,
    Crate,
    Coin,
    Slime,
    Lava,
    Start,
    Exit,
    Bat,
    Switch,
    Gate,
    ArrowLeft,
    ArrowUp,
    ArrowRight,
    ArrowDown,
    Decoration,
    Unknown,
};

constexpr bool isGrass(Kind kind)
{
    return kind == Kind::Grass || kind == Kind::HalfGrass;
}

constexpr bool isWall(Kind kind)
{
    return isGrass(kind) || kind == Kind::Crate;
}

constexpr bool isArrow(Kind kind)
{
    return kind >= Kind::ArrowLeft && kind <= Kind::ArrowDown;
}

/// Whether cells of this kind join into the blocks that arrows move.
constexpr bool joinsBlocks(Kind kind)
{
    return isWall(kind) || kind == Kind::Lava || kind == Kind::Exit || kind == Kind::Switch;
}

Tile tileOf(Kind kind);
/// The way an arrow points.
Cell stepOf(Kind arrow);
/// What a tile behaves as, given the project's dialect and its own tiles.
Kind kindOf(Tile tile, const Settings &settings);
TileSet tileSetFor(const Settings &settings);

/// The game counts y upwards from the last row.
constexpr QPoint toGame(Cell cell, int height)
{
    return {cell.column, height - 1 - cell.row};
}

constexpr Cell fromGame(QPoint point, int height)
{
    return {point.x(), height - 1 - point.y()};
}

/// What each cell of a map behaves as.
class Terrain
{
public:
    explicit Terrain(const Map &map);

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const { return uint(cell.column) < uint(m_width) && uint(cell.row) < uint(m_height); }
    size_t indexOf(Cell cell) const { return size_t(cell.row) * size_t(m_width) + size_t(cell.column); }
    size_t cellCount() const { return m_kinds.size(); }
    /// Empty outside the map.
    Kind at(Cell cell) const { return contains(cell) ? m_kinds[indexOf(cell)] : Kind::Empty; }
    bool has(Kind kind) const { return (m_present >> uint(kind) & 1) != 0; }

    /// Calls `visit(cell)` for each cell of this kind, in reading order.
    template <class Visitor>
    void forEach(Kind kind, Visitor visit) const
    {
        for (int row = 0; row < m_height && has(kind); ++row) {
            const Kind *first = m_kinds.data() + indexOf({0, row});
            const Kind *last = first + m_width;
            for (const Kind *at = first; (at = std::find(at, last, kind)) != last; ++at)
                visit(Cell{int(at - first), row});
        }
    }

    std::vector<Cell> find(Kind kind) const;

private:
    int m_width;
    int m_height;
    std::vector<Kind> m_kinds;
    uint m_present = 0;
};

} // namespace tw::platformer
