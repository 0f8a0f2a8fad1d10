#pragma once

#include "core/level/grid.h"
#include "core/text/text.h"

namespace tw {

/// A grid in some file that looks like a level.
struct StoredGrid
{
    QString path; ///< may be an address
    Alphabet alphabet = Alphabet::Characters;
    Grid grid;
};

/// The file itself, or the literals in it. Palettes, scores, vertices, menus and pictures are not among them.
QList<StoredGrid> findStoredGrids(const QString &path, const Text &text);

} // namespace tw
