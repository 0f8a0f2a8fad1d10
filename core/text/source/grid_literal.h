#pragma once

#include "core/text/result.h"
#include "core/text/source/value.h"

#include <QSize>

namespace tw::source {

/// A literal that holds a grid, with the place of each cell.
struct GridLiteral
{
    enum class Kind { Numbers, Characters };

    struct Row
    {
        ByteRange whole{}; ///< what is copied for a new row
        int end = 0;       ///< where a cell is added
        std::vector<ByteRange> cells{};
        std::vector<int> values{}; ///< numbers, or code points
        Token string{};            ///< that holds its last character, if it has characters
    };

    /// What keeps a value from being read as a grid.
    struct Flaw
    {
        int offset = 0;
        Message message;
    };

    Kind kind = Kind::Numbers;
    std::vector<Row> rows{};
    bool hasListedCells = false; ///< commas part them, as they do all numbers

    QSize size() const;

    /// What the value is meant to be, though it may have flaws. Nothing if it is no grid at all.
    static std::optional<Kind> kindOf(const Value &value, QByteArrayView bytes);
    static Result<GridLiteral, Flaw> read(const Value &value, QByteArrayView bytes);
};

/// The character as this string must write it. It may still be one that a raw string cannot hold.
QString escaped(char32_t character, const Token &string);

} // namespace tw::source
