#pragma once

#include "core/level/cell.h"
#include "core/text/limits.h"
#include "core/text/message.h"

#include <QList>

#include <optional>

namespace tw {

/// A row's tiles from the left, without the empty ones at its end.
using Row = QList<Tile>;

Row rowFromString(QStringView text);
/// Numbers have a space between them.
QString toString(const Row &row);

/// The tiles that a person has typed: characters, or numbers with spaces or commas between them. Nothing if a word is
/// no number.
std::optional<Row> tilesNamed(QStringView text, Alphabet alphabet);
/// The same, if that is one tile.
std::optional<Tile> tileNamed(QStringView text, Alphabet alphabet);

void trimRow(Row &row);

/// The tiles of a level. Copies share each row.
class Grid
{
public:
    Grid() = default;
    explicit Grid(QSize size) : m_width(size.width()), m_rows(size.height()) {}
    /// The grid widens to hold its longest row.
    Grid(int width, QList<Row> rows);
    static Grid fromStrings(const QStringList &rows);

    int width() const { return m_width; }
    int height() const { return sizeOf(m_rows); }
    QSize size() const { return {width(), height()}; }
    CellRect bounds() const { return {QPoint(), size()}; }
    bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < m_width && cell.row >= 0 && cell.row < height();
    }

    /// Empty outside the grid.
    Tile at(Cell cell) const
    {
        return contains(cell) && cell.column < m_rows[cell.row].size() ? m_rows[cell.row][cell.column] : emptyTile;
    }
    const Row &row(int index) const { return m_rows[index]; }
    /// Padded with spaces to the width.
    QString paddedRow(int index) const;

    /// Sets `length` cells from `first` rightwards. Those outside the grid are passed over.
    void set(Cell first, Tile tile, int length = 1);

    /// Calls `visit(cell, tile)` for each cell that is not empty, in reading order.
    template <class Visitor>
    void forEachTile(Visitor visit) const
    {
        for (int row = 0; row < height(); ++row) {
            int column = 0;
            for (const Tile tile : m_rows[row]) {
                if (tile != emptyTile)
                    visit(Cell{column, row}, tile);
                ++column;
            }
        }
    }

    QList<Cell> find(Tile tile) const;
    /// The smallest rectangle around the tiles; empty if there are none.
    CellRect content() const;
    /// Whole rows that may differ from `other`, which is quick to tell when they share rows.
    CellRect rowsChangedFrom(const Grid &other) const;

    /// Equality, apart from the width.
    bool hasSameRows(const Grid &other) const { return m_rows == other.m_rows; }
    friend bool operator==(const Grid &, const Grid &) = default;

private:
    int m_width = 0;
    QList<Row> m_rows;
};

/// Why a grid of this size is refused, if it is.
std::optional<Message> sizeRefusal(QSize size);

} // namespace tw
