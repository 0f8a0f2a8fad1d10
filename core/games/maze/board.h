#pragma once

#include "core/game/map.h"

namespace tw::maze {

/// In the order that breaks ties.
enum class Direction : quint8 { Left, Up, Down, Right };
inline constexpr std::array directions{Direction::Left, Direction::Up, Direction::Down, Direction::Right};

constexpr Cell stepOf(Direction direction)
{
    return neighbourSteps[size_t(direction)];
}

constexpr Direction opposite(Direction direction)
{
    return Direction(3 - int(direction));
}

constexpr qint64 squaredDistance(Cell a, Cell b)
{
    const Cell apart = a - b;
    return qint64(apart.column) * apart.column + qint64(apart.row) * apart.row;
}

/// What a maze game's characters stand for.
struct Legend
{
    Tile wall = 0;
    Tile dot = 0;
    Tile powerDot = 0; ///< 0 if the game has none
    Tile player = 0;
    std::u32string_view monsters; ///< the first is the usual one
    bool wraps = false;

    bool isDot(Tile tile) const { return tile == dot || (tile == powerDot && powerDot != 0); }
    bool isMonster(Tile tile) const { return monsters.find(tile) != std::u32string_view::npos; }
};

/// The part of a maze that is played, and the ways through it.
class Board
{
public:
    /// Columns from `width` on are cut.
    Board(const Grid &grid, int width, const Legend &legend);

    const Grid &grid() const { return m_grid; }
    const Legend &legend() const { return m_legend; }
    int width() const { return m_width; }
    int height() const { return m_grid.height(); }
    bool contains(Cell cell) const { return uint(cell.column) < uint(m_width) && uint(cell.row) < uint(height()); }
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }
    bool isFloor(Cell cell) const { return contains(cell) && m_grid.at(cell) != m_legend.wall; }

    /// Where a step leads, through a tunnel if there is one. Nothing if it is blocked.
    std::optional<Cell> neighbour(Cell cell, Direction direction) const;
    /// For each cell by index, whether the player can walk there from `start`.
    std::vector<bool> reachableFrom(Cell start) const;
    /// The cell nearest to `cell` that passes the test, the first in reading order on a tie.
    std::optional<Cell> nearest(Cell cell, const std::function<bool(Cell)> &passes) const;

    /// The first hero in the played part.
    std::optional<Cell> player() const;
    /// Where play begins: on the floor nearest to `wished`, or else to the hero, or else to the corner.
    Cell start(std::optional<Cell> wished = {}) const;
    QList<Cell> dots() const;
    QList<Cell> monsters() const;

private:
    Grid m_grid;
    int m_width;
    Legend m_legend;
};

} // namespace tw::maze
