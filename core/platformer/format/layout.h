#pragma once

#include "core/platformer/format/header.h"

namespace tw::platformer {

inline constexpr QStringView separatorLine = u"---";

/// Which lines of a file are its header, its rows and its separators.
struct Layout
{
    Header header;
    std::optional<int> separator;
    int firstRow = 0;
    int rowCount = 0;
    std::optional<int> closing;
    bool isMap = true; ///< false if the text has neither a size nor anything like rows

    static Layout of(const Text &text);

    int endOfRows() const { return firstRow + rowCount; }
};

/// A line as it was meant: no double encoding, and spaces for no-break spaces.
QString asMeant(const QString &line);

} // namespace tw::platformer
