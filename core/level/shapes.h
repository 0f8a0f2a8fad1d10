#pragma once

#include "core/level/edit.h"

namespace tw {

/// The cells of a straight line, both ends included, with no gap.
QList<Cell> lineBetween(Cell from, Cell to);

/// The cells joined side to side with `seed` that hold the same tile, as spans of that tile.
QList<Span> floodFrom(const Grid &grid, Cell seed);

/// Puts `to` wherever `area` has `from`.
Edit replacementOf(const Grid &grid, Tile from, Tile to, CellRect area);

} // namespace tw
