#pragma once

#include "core/game/header/header.h"
#include "core/level/level.h"

namespace tw::course {

inline constexpr QStringView separatorLine = u"---";

/// Which lines of a file are its header, its rows and its separators.
struct Layout
{
    Header header{};
    QString indent{}; ///< of the file as a whole
    std::optional<int> separator{};
    int firstRow = 0;
    int rowCount = 0;
    std::optional<int> closing{};
    /// A line of dashes that is read as a row, but that may be a separator: the height settles neither.
    std::optional<int> ambiguousLine{};

    static Layout of(const Text &text);
    /// Of a level that was read in this format and not refused.
    static const Layout &of(const Level &level) { return std::any_cast<const Layout &>(level.formatData); }

    int endOfRows() const { return firstRow + rowCount; }
    /// A line as it was meant, without the file's indent.
    QString content(const QString &line) const;
};

/// A line as it was meant: no double encoding, and spaces for no-break spaces.
QString asMeant(const QString &line);

/// Whether a line is mostly tiles, as neither YAML nor prose is.
bool looksLikeRow(const QString &line);

} // namespace tw::course
