#pragma once

#include "core/text/text.h"

#include <memory>

namespace tw {

/// Where the cells of a row are written, from the row's origin in the text. This one gives each cell one character. A
/// format with longer tokens derives from it.
class CellSpelling
{
public:
    struct Range
    {
        TextPosition first;
        int length = 1; ///< in characters
    };

    CellSpelling() = default;
    virtual ~CellSpelling() = default;
    Q_DISABLE_COPY_MOVE(CellSpelling)

    static const std::shared_ptr<const CellSpelling> &characters()
    {
        static const auto spelling = std::make_shared<const CellSpelling>();
        return spelling;
    }

    virtual Range rangeOf(const Text & /*text*/, TextPosition origin, int column) const
    {
        return {{origin.line, origin.column + column}};
    }

    /// Of the cell at or before that place.
    virtual int columnAt(const Text & /*text*/, TextPosition origin, TextPosition place) const
    {
        return place.column - origin.column;
    }

    /// How many cells the row has, empty ones at its end included.
    virtual int cellCount(const Text &text, TextPosition origin) const
    {
        return sizeOf(text.line(origin.line).toUcs4()) - origin.column;
    }
};

} // namespace tw
