#pragma once

#include "core/game/map.h"
#include "core/games/platformer/sim/behaviour.h"

namespace tw::platformer {

/// The game counts y upwards from the last row.
constexpr QPoint toGame(Cell cell, int height)
{
    return {cell.column, height - 1 - cell.row};
}

constexpr Cell fromGame(QPoint point, int height)
{
    return {point.x(), height - 1 - point.y()};
}

/// A row of the tile table, in the form that play uses.
struct TerrainTile
{
    const TileType *type = nullptr;
    const Behaviour *behaviour = nullptr;
    Traits traits{};
    Box box{};           ///< around its shape, from its cell's bottom left
    bool isRamp = false; ///< solid, with a top that can be walked from side to side and is far from level

    bool hasSlope = false; ///< some part of its top slants, and is more than a cut corner

    /// How the player, the sword and an arrow's head meet it. Null until Terrain::findContacts().
    std::shared_ptr<const Contact> withPlayer{};
    std::shared_ptr<const Contact> withSword{};
    std::shared_ptr<const Contact> withArrow{};

    /// The tile as the table has it: empty, defined or not. The result points into the table.
    static TerrainTile of(Tile tile, const TileTable &tiles);

    bool is(const Behaviour &other) const { return behaviour == &other; }
    bool supports(const TileType &above) const;
    /// Of its shape's top, at the left or the right side of its bounding box.
    Length heightAt(Heading side) const { return type->shape.flatSide(side).top; }
    bool isWall() const { return traits.solidity == Solidity::Always; }
};

/// The table's first start, or else the standard one.
TerrainTile startTileOf(const TileTable &tiles);

/// What each cell of a map behaves as.
class Terrain
{
public:
    explicit Terrain(const Map &map);

    /// For play, which the checks do without.
    void findContacts(const Shape &player, const Shape &sword, const Shape &arrow);

    const TileTable &table() const { return m_table; }
    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const { return uint(cell.column) < uint(m_width) && uint(cell.row) < uint(m_height); }
    size_t indexOf(Cell cell) const { return size_t(cell.row) * size_t(m_width) + size_t(cell.column); }
    size_t cellCount() const { return m_cells.size(); }

    /// Empty outside the map.
    const TerrainTile &at(Cell cell) const { return m_tiles[contains(cell) ? m_cells[indexOf(cell)] : emptyIndex]; }
    bool isEmpty(Cell cell) const { return &at(cell) == &m_tiles[emptyIndex]; }

    /// Those that the map has.
    auto tiles() const { return std::views::drop(m_tiles, 1); }
    int count(const Behaviour &behaviour) const;
    int count(const TerrainTile &tile) const
    {
        return int(std::ranges::count(m_cells, TileIndex(&tile - m_tiles.data())));
    }
    bool has(const Behaviour &behaviour) const
    {
        return std::ranges::count(tiles(), &behaviour, &TerrainTile::behaviour) > 0;
    }

    /// Whether a tile of this type can stand on the one at `ground`.
    bool supports(Cell ground, const TileType &type) const { return at(ground).supports(type); }

    /// Calls `visit(cell)`, in reading order, for each cell whose tile passes the test.
    template <class Test, class Visitor>
    void forEach(Test passes, Visitor visit) const
    {
        std::vector<char> isWanted(m_tiles.size());
        std::transform(m_tiles.begin() + 1, m_tiles.end(), isWanted.begin() + 1, passes);
        for (int row = 0; row < m_height && std::ranges::count(isWanted, true) > 0; ++row) {
            const TileIndex *first = m_cells.data() + indexOf({0, row});
            const TileIndex *last = first + m_width;
            const auto wanted = [flags = isWanted.data()](TileIndex index) { return flags[index] != 0; };
            for (const TileIndex *at = first; (at = std::find_if(at, last, wanted)) != last; ++at)
                visit(Cell{int(at - first), row});
        }
    }

    /// In reading order.
    std::vector<Cell> find(const Behaviour &behaviour) const;

private:
    using TileIndex = quint16;
    static constexpr TileIndex emptyIndex = 0;

    TileIndex add(Tile tile);

    int m_width;
    int m_height;
    TileTable m_table;
    std::vector<TerrainTile> m_tiles;
    std::vector<TileIndex> m_cells;
};

} // namespace tw::platformer
