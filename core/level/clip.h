#pragma once

#include "core/level/edit.h"

namespace tw {

/// Gives the tile that looks like `tile` in a mirror, as → does for ←.
using TileMirror = std::function<Tile(Tile tile, Qt::Orientation)>;

/// A piece of a level, lifted out to be moved, stamped or pasted.
class Clip
{
public:
    /// Marks a cell of the bounding rectangle that is not part of the piece.
    static constexpr Tile hole = 0;

    Clip() = default;
    explicit Clip(Tile tile) : m_tiles(QSize(1, 1)) { m_tiles.set({}, tile); }
    /// The grid may have holes.
    explicit Clip(Grid tiles) : m_tiles(std::move(tiles)) {}
    /// Copies `cells`, spans that lie inside the grid.
    Clip(const Grid &grid, const QList<Span> &cells);
    /// Reads plain map text. Fails if it is empty, binary or past the limits.
    static Result<Clip> fromText(const QString &text, Alphabet alphabet = Alphabet::Characters);

    QString toText() const;
    const Grid &tiles() const { return m_tiles; }
    QSize size() const { return m_tiles.size(); }
    /// The tile of a piece of one cell.
    std::optional<Tile> singleTile() const;

    const QByteArray &attachment() const { return m_attachment; }
    void setAttachment(QByteArray data) { m_attachment = std::move(data); }

    Clip flipped(Qt::Orientation orientation, const TileMirror &mirror) const;
    /// Where a cell of the piece, as it was when lifted, is after the flips since.
    Cell afterFlips(Cell cell) const;
    bool covers(Cell cell) const { return m_tiles.contains(cell) && m_tiles.at(cell) != hole; }

    /// Adds the piece's tiles to `edit`, with its top left at `corner`.
    void paint(Edit &edit, Cell corner) const;
    /// Puts a copy down: its attachment comes along, and what it covers is lost.
    Edit pasted(Cell corner) const;
    /// Moves the piece from where it was lifted.
    Edit moved(Cell from, Cell to) const;

private:
    Grid m_tiles;
    QByteArray m_attachment;
    Qt::Orientations m_flips;
};

} // namespace tw
