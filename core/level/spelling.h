#pragma once

#include "core/text/text.h"

namespace tw {

/// How the cells of a row are written in its line. Places count characters from the row's origin.
/// This one gives each cell one character. A format with longer tokens derives from it.
class CellSpelling
{
public:
    struct Range
    {
        int first = 0;
        int length = 1;
    };

    CellSpelling() = default;
    virtual ~CellSpelling() = default;
    Q_DISABLE_COPY_MOVE(CellSpelling)

    static const CellSpelling &characters()
    {
        static const CellSpelling spelling;
        return spelling;
    }

    virtual Range rangeOf(const Text & /*text*/, TextPosition /*origin*/, int column) const { return {column, 1}; }
    virtual int columnAt(const Text & /*text*/, TextPosition /*origin*/, int place) const { return place; }

    /// How many cells the line has, empty ones at its end included.
    virtual int cellCount(const Text &text, TextPosition origin) const
    {
        return sizeOf(text.line(origin.line).toUcs4()) - origin.column;
    }
};

} // namespace tw
