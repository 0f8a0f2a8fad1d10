#pragma once

#include <QString>

/// How PyYAML's safe_load, which the users' games call, reads what we read and write.
namespace tw::pyyaml {

enum class Type {
    Text,
    Null,
    Boolean,
    Number,        ///< in plain decimal, so it is the number that it looks like
    UnusualNumber, ///< octal, hexadecimal, binary or base 60, or with underscores
    Date,
    Rejected, ///< loading raises an exception
};

/// Of a value written without quotes.
Type typeOf(QStringView plain);

/// Whether a document may hold this character, other than as a line end.
bool accepts(QChar character);

} // namespace tw::pyyaml
