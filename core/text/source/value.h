#pragma once

#include "core/text/source/lexer.h"

#include <vector>

namespace tw::source {

/// A value as a program writes it.
struct Value
{
    enum class Kind {
        Expression,
        Text, ///< one string, or several that are joined
        List, ///< in [ ] or { }, with or without keys
    };

    Kind kind = Kind::Expression;
    ByteRange range{};            ///< of the literal itself
    ByteRange whole{};            ///< with its key, and any call or "new" round it
    std::optional<int> trailer{}; ///< where something follows that may change it, such as "* 3"
    std::vector<Token> strings{};

    // Of a list. The numbers that stand alone in it are not among its items.
    std::vector<Value> items{};
    std::vector<ByteRange> numbers{};

    // Of an item.
    int index = 0;
    QString key{};
    std::optional<int> comma{}; ///< that follows it

    /// What stands in the brackets of "new int[3][4]" or "new int[3, 4]".
    std::vector<ByteRange> dimensions{};

    bool isRecord() const { return !items.empty() && !items.front().key.isEmpty(); }
};

/// Reads the value that starts at the next token, and stops after its literal. Whatever is no literal, or is not
/// closed, is an expression.
Value readValue(Lexer &lexer);

/// Reads any "[10][20]" or "[10, 20]" that comes next. A dimension that is left open is an empty range.
std::vector<ByteRange> readDimensions(Lexer &lexer);

} // namespace tw::source
