#pragma once

#include "core/games/platformer/sim/terrain.h"

namespace tw::platformer {

/// An unbroken line of one kind of arrow, along its own direction.
struct Series
{
    Cell first;
    Cell step; ///< the way that its arrows point
    int length = 0;

    Cell behind() const { return first - step; }
    Cell at(int index) const { return first + step * index; }
};

/// Joined cells with at least one series that drives them.
struct Block
{
    CellRect bounds;
    std::vector<Series> series;

    /// The series that contradicts an earlier one, which keeps the block still.
    const Series *conflict() const;
    bool isVertical() const { return series.front().step.column == 0; }
    /// How many cells it travels that way.
    int travel(Cell step) const;
};

/// The moving platforms of a map.
class Blocks
{
public:
    explicit Blocks(const Terrain &terrain);

    const std::vector<Block> &all() const { return m_blocks; }
    const std::vector<Series> &idleSeries() const { return m_idle; }
    /// The block that moves this cell, as an index into all().
    std::optional<int> moverOf(size_t cellIndex) const
    {
        const int owner = m_owners.empty() ? none : m_owners[cellIndex];
        return owner != none && m_moves[size_t(owner)] ? std::optional(owner) : std::nullopt;
    }

private:
    static constexpr int none = -1;

    void attach(const Terrain &terrain, const Series &series);

    std::vector<Block> m_blocks;
    std::vector<Series> m_idle;
    std::vector<int> m_owners; ///< for each cell; empty if the map has no arrows
    std::vector<bool> m_moves;
};

/// The cells joined side to side with `seed`, which is of a kind that joins.
std::vector<Cell> joinedCells(const Terrain &terrain, Cell seed);

/// The series whose first arrow is at `cell`, if one starts there.
std::optional<Series> seriesAt(const Terrain &terrain, Cell cell);

} // namespace tw::platformer
