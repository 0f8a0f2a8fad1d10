#pragma once

#include "core/level/grid.h"
#include "core/text/byte_range.h"

#include <span>

namespace tw {

/// How a file spaces and pads its numbers, as far as its rows show.
class NumberStyle
{
public:
    /// In a program, a zero in front makes a number octal.
    enum class Medium { Data, Program };

    /// Enough of a grid's rows to learn from.
    static constexpr int rowsSampled = 50;

    explicit NumberStyle(Medium medium) : m_medium(medium) {}

    void learn(QByteArrayView bytes, std::span<const ByteRange> cells);

    /// The `whole` of a row that has these cells, with the tiles of `after` in them. A cell that stays the same keeps
    /// its bytes. The row has at least one cell, before and after.
    QByteArray rewrite(QByteArrayView bytes, ByteRange whole, std::span<const ByteRange> cells, const Row &after) const;

private:
    enum class Alignment { None, Right, Left };

    QByteArray spell(int number) const;
    void takeSpaces(QByteArray &text, qsizetype count) const;

    Medium m_medium;
    QByteArray m_separator; ///< the shortest
    Alignment m_alignment = Alignment::None;
    int m_pitch = 0;        ///< from one aligned cell to the next
    int m_digits = 0;       ///< that zeros pad a number to
    QByteArray m_radixMark; ///< "0x", or nothing
    bool m_hasLowerCase = false;
};

} // namespace tw
