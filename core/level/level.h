#pragma once

#include "core/level/diagnostic.h"
#include "core/level/grid.h"
#include "core/level/spelling.h"
#include "core/text/yaml.h"

#include <any>
#include <functional>

namespace tw {

/// What a text means, and where each part of it came from. Always derived, never edited.
struct Level
{
    Text text{};
    Grid grid{};
    QList<TextPosition> rowOrigins{}; ///< where the first cell of each row is written
    YamlNode header{};
    std::optional<Diagnostic> refusal{}; ///< why the text has no grid
    std::any formatData{};               ///< what else its format found, so as to read the text only once
    std::shared_ptr<const CellSpelling> spelling = CellSpelling::characters();

    static Level refused(Text text, Code code, Message message, TextPosition place = {});

    /// How many cells the file has for this row, spaces at its end included.
    int writtenLength(int row) const;

    /// Whether the file fills its rows to the full width with spaces. It does if no row stops short.
    bool hasPaddedRows() const;

    CellSpelling::Range rangeOf(Cell cell) const;
    Place placeOf(Cell cell) const;
    std::optional<Cell> cellAt(TextPosition position) const;
};

using RowReader = std::function<Row(const QString &line)>;

/// Reads the grid from the lines at `origins`, or refuses one past the limits before allocating
/// it. Lines that `previous` had in the same row are not read again.
Level readRows(Text text, QList<TextPosition> origins, int minimumWidth, const RowReader &readRow,
               const Level *previous);

/// The origins of `count` rows on consecutive lines.
QList<TextPosition> consecutiveRows(TextPosition first, int count);

/// For formats that simple loaders read byte by byte: reports UTF-16 and byte order marks.
void checkPlainEncoding(const Text &text, Diagnostics &found);

/// The refusal of an empty or binary file, which is no map in any format.
std::optional<Level> refuseNonText(const Text &text);

} // namespace tw
