#pragma once

#include "core/level/level.h"
#include "core/text/yaml_edit.h"

namespace tw {

/// Cells side by side in one row.
struct Span
{
    Cell first;
    int length = 1;
    Tile tile = emptyTile;

    CellRect rect() const { return {first.column, first.row, length, 1}; }
};

/// Where the content of a cell goes, or nothing if it is lost.
using CellMapping = std::function<std::optional<Cell>(Cell)>;

/// Inserts `count` rows or columns before index `at`, or with a negative count removes them there.
struct Shift
{
    int at = 0;
    int count = 0;

    std::optional<int> operator()(int index) const;
};

/// A change of the grid's size. What ends up outside `size` is cut.
struct Reshape
{
    QSize size;
    Shift columns{};
    Shift rows{};

    /// Keeps what `frame` covers; the frame may reach beyond the grid.
    static Reshape to(CellRect frame) { return {frame.size(), {0, -frame.x()}, {0, -frame.y()}}; }

    std::optional<Cell> operator()(Cell cell) const;
    int tilesCut(const Grid &grid) const;
};

/// Header entries that travel with copied cells, in a form that only their game reads.
struct Attachment
{
    QByteArray data;
    std::function<Cell(Cell)> place; ///< from the copied piece's own cells to the level's
};

/// A change to a level, as a value.
struct Edit
{
    QList<Span> spans{}; ///< painted in order, after the reshape
    std::optional<Reshape> reshape{};
    CellMapping moves{};      ///< set when cells move without a reshape
    bool shiftsCells = false; ///< whether `moves` takes any cell elsewhere, rather than only losing some
    QList<YamlChange> header{};
    std::optional<Attachment> attachment{};

    /// Adds a cell, to the last span if it continues it.
    void paint(Cell cell, Tile tile);
    std::optional<Cell> destinationOf(Cell cell) const;
    Grid appliedTo(const Grid &grid) const;

    /// The row that this one was before the edit, in a grid of that height. Nothing if it is new.
    std::optional<int> oldRowOf(int row, int height) const;
    /// The same or, for a new row, its neighbour.
    int modelRowOf(int row, int height) const;

    /// The edit that makes one grid the other.
    static Edit between(const Grid &before, const Grid &after);
};

/// For formats that cannot write an empty cell: each row is given one cell at least, and has no gaps.
void fillGaps(Grid &grid, Tile tile);

using RowWriter = std::function<QString(const Grid &grid, int row)>;

/// The level's text with its rows made those of `after`, which is the grid that `edit` gives.
/// Only the lines whose content changes are rewritten.
Result<Text> writeRows(const Level &level, const Grid &after, const Edit &edit, const RowWriter &writeRow);

/// Why `text` cannot take `content`, if its encoding is too narrow.
std::optional<Message> encodingRefusal(const Text &text, QStringView content);

} // namespace tw
