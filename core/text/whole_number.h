#pragma once

#include "core/text/limits.h"
#include "core/text/message.h"

#include <QByteArrayView>

#include <charconv>
#include <optional>

namespace tw {

/// Of a cell: decimal, or hexadecimal after "0x", and within limits::cellNumber.
inline std::optional<int> wholeNumberOf(QByteArrayView word)
{
    const bool isHexadecimal = word.size() > 2 && word[0] == '0' && (word[1] | 0x20) == 'x' && word[2] != '-';
    int number = 0;
    const auto [end, error] =
        std::from_chars(word.begin() + (isHexadecimal ? 2 : 0), word.end(), number, isHexadecimal ? 16 : 10);
    if (error != std::errc() || end != word.end() || number > limits::cellNumber || number < -limits::cellNumber)
        return std::nullopt;
    return number;
}

inline Message describeBadNumber(QByteArrayView word)
{
    constexpr qsizetype longestShown = 40;
    if (word.isEmpty())
        return Message::tr("A number is missing here.");
    return Message::tr("“%1” is not a cell. A cell is a whole number of at most nine digits.")
        .arg(QString::fromUtf8(word).left(longestShown));
}

} // namespace tw
