#pragma once

#include <QHashFunctions>
#include <QRect>

namespace tw {

/// What a cell holds: the character that stands for it in the file or, far above all characters, its number.
using Tile = char32_t;

/// In a grid of numbers, only the cells that a short row lacks are this.
inline constexpr Tile emptyTile = U' ';

/// Marks the start that a project file gives. It is never in a file.
inline constexpr Tile placedStartTile = U'⚑';

/// What a level's cells are written as.
enum class Alphabet { Characters, Numbers };

inline constexpr Tile numberZero = 0x8000'0000;

constexpr Tile numberTile(int number)
{
    return numberZero + Tile(number);
}

constexpr bool isNumber(Tile tile)
{
    return tile > QChar::LastValidCodePoint;
}

constexpr int numberOf(Tile tile)
{
    return int(tile - numberZero);
}

/// A place in the grid, from the top left as in the file. Users see coordinatesOf() instead.
struct Cell
{
    int column = 0;
    int row = 0;

    static constexpr Cell fromPoint(QPoint point) { return {point.x(), point.y()}; }
    constexpr QPoint toPoint() const { return {column, row}; }

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.column + b.column, a.row + b.row}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.column - b.column, a.row - b.row}; }
    friend constexpr Cell operator*(Cell step, int times) { return {step.column * times, step.row * times}; }
    friend constexpr bool operator==(Cell, Cell) = default;
    /// Reading order.
    friend constexpr bool operator<(Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.column < b.column; }
    friend size_t qHash(Cell cell, size_t seed = 0) { return qHashMulti(seed, cell.column, cell.row); }
};

/// The steps to the four neighbours: left, up, down, right.
inline constexpr std::array<Cell, 4> neighbourSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// A rectangle of cells: x is the column and y the row.
using CellRect = QRect;

constexpr CellRect rectOf(Cell cell)
{
    return {cell.column, cell.row, 1, 1};
}

/// The smallest rectangle that holds both cells.
inline CellRect rectBetween(Cell a, Cell b)
{
    return rectOf(a).united(rectOf(b));
}

inline QString toString(Tile tile)
{
    return isNumber(tile) ? QString::number(numberOf(tile)) : QStringView(QChar::fromUcs4(tile)).toString();
}

} // namespace tw
