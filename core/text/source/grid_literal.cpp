#include "core/text/source/grid_literal.h"

#include "core/text/encoding.h"
#include "core/text/limits.h"
#include "core/text/whole_number.h"

#include <QList>

#include <bit>
#include <span>

namespace tw::source {

namespace {

using Flaw = GridLiteral::Flaw;
using Row = GridLiteral::Row;

Flaw expressionAt(int offset)
{
    return {offset,
            Message::tr("This is an expression. Tilewright never runs your code, so it edits only a grid whose "
                        "cells are all written out.")};
}

struct Character
{
    ByteRange range;
    char32_t value = 0; ///< 0 for a backslash that joins two lines
};

/// Of the escapes that mean the same in every language.
Result<Character, Flaw> escapeAt(QByteArrayView bytes, int begin)
{
    constexpr QByteArrayView letters("\\'\"`$/{tnr\n");
    constexpr QByteArrayView meanings("\\'\"`$/{\t\n\0\0", 11);
    const QByteArrayView rest = bytes.sliced(begin + 1);
    if (rest.startsWith("\r\n"))
        return Character{{begin, begin + 3}};
    if (const qsizetype index = letters.indexOf(rest.front()); index >= 0)
        return Character{{begin, begin + 2}, char32_t(meanings[index])};

    const int digits = rest.front() == 'u' ? 4 : 2;
    const bool isCode = (rest.front() == 'u' || rest.front() == 'x') && rest.size() > digits;
    if (const uint code = isCode ? rest.sliced(1, digits).toUInt(nullptr, 16) : 0;
        code != 0 && !QChar::isSurrogate(code))
        return Character{{begin, begin + 2 + digits}, code};
    return Flaw{begin, Message::tr("Languages differ on what this backslash means. For a backslash, write two.")};
}

Result<Character, Flaw> characterAt(QByteArrayView bytes, int begin, const Token &string)
{
    const QByteArrayView rest = ByteRange{begin, string.content.end}.in(bytes);
    const char first = rest.front();
    if (first == '\\' && string.quoting == Quoting::Escaped)
        return escapeAt(bytes, begin);
    if (string.mayHoldExpressions && rest.startsWith(string.quote == '`' ? "${" : "{"))
        return expressionAt(begin);
    if (rest.startsWith("\r\n"))
        return Character{{begin, begin + 2}, U'\n'};
    if (first == string.quote && string.quoting == Quoting::Doubled)
        return Character{{begin, begin + 2}, char32_t(first)};
    if (uchar(first) < 0x80)
        return Character{{begin, begin + 1}, first == '\r' ? U'\n' : char32_t(first)};

    const int length = std::min(std::countl_one(uchar(first)), sizeOf(rest));
    if (const QList<uint> whole = decode(rest.first(length), Encoding::Utf8).toUcs4(); whole.size() == 1)
        return Character{{begin, begin + length}, whole.first()};
    return Character{{begin, begin + 1}, decode(rest.first(1), Encoding::Windows1252).front().unicode()};
}

/// Each line of the joined strings is a row.
Result<std::vector<Row>, Flaw> linesOf(std::span<const Token> strings, QByteArrayView bytes)
{
    std::vector<Row> rows;
    const auto beginRow = [&](int offset, const Token &string) {
        rows.push_back({{offset, offset}, offset, {}, {}, string});
    };
    beginRow(strings.front().content.begin, strings.front());
    for (const Token &string : strings) {
        if (rows.back().cells.empty()) {
            rows.pop_back();
            beginRow(string.content.begin, string);
        }
        for (int offset = string.content.begin; offset < string.content.end;) {
            const Result<Character, Flaw> character = characterAt(bytes, offset, string);
            if (!character)
                return character.failure();
            offset = character->range.end;
            Row &row = rows.back();
            if (character->value == U'\n') {
                beginRow(offset, string);
            } else if (character->value != 0) {
                row.cells.push_back(character->range);
                row.values.push_back(int(character->value));
                row.whole = {row.cells.front().begin, offset};
                row.end = offset;
                row.string = string;
            }
        }
    }
    return rows;
}

bool isBlankRow(const Row &row)
{
    return std::ranges::all_of(row.values, [](int value) { return value == ' ' || value == '\t'; });
}

/// What follows the opening quote and what comes before the closing one are no rows, if they are blank. The closing
/// quote's indent is no part of the rows either.
void trimBlock(std::vector<Row> &rows)
{
    if (rows.size() > 1 && rows.front().cells.empty())
        rows.erase(rows.begin());
    if (rows.size() < 2 || !isBlankRow(rows.back()) || rows.back().cells.size() >= rows.front().cells.size() + 1)
        return;
    const std::vector<int> indent = rows.back().values;
    const auto isIndented = [&](const Row &row) {
        return std::ranges::mismatch(indent, row.values).in1 == indent.end();
    };
    if (!indent.empty() && indent.size() == rows.front().cells.size())
        return;
    rows.pop_back();
    if (indent.empty() || !std::ranges::all_of(rows, isIndented))
        return;
    for (Row &row : rows) {
        row.whole.begin = row.cells[indent.size() - 1].end;
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::ssize(indent));
        row.values.erase(row.values.begin(), row.values.begin() + std::ssize(indent));
    }
}

bool breaksLines(const Value &text, QByteArrayView bytes)
{
    return std::ranges::any_of(text.strings, [&](const Token &string) {
        const QByteArray content = string.content.in(bytes).toByteArray();
        if (string.quoting != Quoting::Escaped)
            return content.contains('\n');
        return content.contains('\n') || QByteArray(content).replace("\\\\", "").contains("\\n");
    });
}

/// Strings with no line breaks in them make a row of each line that they stand on.
Result<std::vector<Row>, Flaw> rowsOfText(const Value &text, QByteArrayView bytes)
{
    if (breaksLines(text, bytes)) {
        Result<std::vector<Row>, Flaw> rows = linesOf(text.strings, bytes);
        if (rows)
            trimBlock(*rows);
        return rows;
    }
    std::vector<Row> rows;
    const auto areApart = [&](const Token &a, const Token &b) {
        return ByteRange{a.range.end, b.range.begin}.in(bytes).contains('\n');
    };
    for (auto first = text.strings.begin(); first != text.strings.end();) {
        const auto last = std::min(std::adjacent_find(first, text.strings.end(), areApart), text.strings.end() - 1);
        const Result<std::vector<Row>, Flaw> line = linesOf({first, last + 1}, bytes);
        if (!line)
            return line;
        rows.push_back(line->front());
        rows.back().whole = {first->range.begin, last->range.end};
        first = last + 1;
    }
    return rows;
}

/// A row may end in a line break.
Result<Row, Flaw> rowOfString(const Value &item, QByteArrayView bytes)
{
    if (item.kind != Value::Kind::Text || item.trailer)
        return expressionAt(item.trailer.value_or(item.whole.begin));
    const Result<std::vector<Row>, Flaw> lines = linesOf(item.strings, bytes);
    if (!lines)
        return lines.failure();
    if (lines->size() > 2 || (lines->size() == 2 && !lines->back().cells.empty()))
        return Flaw{item.range.begin, Message::tr("This row has a line break in it.")};
    return lines->front();
}

Result<Row, Flaw> rowOfCharacters(const Value &item, QByteArrayView bytes)
{
    Row row;
    for (const Value &cell : item.items) {
        Result<Row, Flaw> one = rowOfString(cell, bytes);
        if (!one)
            return one;
        if (one->cells.size() != 1)
            return Flaw{cell.range.begin, Message::tr("A cell is one character.")};
        row.cells.push_back(one->cells.front());
        row.values.push_back(one->values.front());
        row.string = one->string;
    }
    if (!item.numbers.empty())
        return Flaw{item.numbers.front().begin, Message::tr("A cell is one character.")};
    return row;
}

Result<Row, Flaw> rowOfNumbers(const Value &item, QByteArrayView bytes)
{
    if (!item.items.empty())
        return expressionAt(item.items.front().whole.begin);
    Row row{.cells = item.numbers};
    row.values.reserve(row.cells.size());
    for (const ByteRange cell : row.cells) {
        const QByteArrayView word = cell.in(bytes);
        const std::optional<int> number = wholeNumberOf(word);
        if (!number)
            return Flaw{cell.begin, describeBadNumber(word)};
        if (word.size() > 2 && word[0] == '0' && word[1] <= '9' && *number > 7)
            return Flaw{cell.begin,
                        Message::tr("With a zero in front, this number is octal in some languages. Remove the zero.")};
        row.values.push_back(*number);
    }
    return row;
}

Result<Row, Flaw> rowOfItem(const Value &item, const GridLiteral &grid, QByteArrayView bytes)
{
    if (!grid.hasListedCells)
        return rowOfString(item, bytes);
    if (item.kind != Value::Kind::List || item.trailer)
        return expressionAt(item.trailer.value_or(item.whole.begin));
    Result<Row, Flaw> row =
        grid.kind == GridLiteral::Kind::Numbers ? rowOfNumbers(item, bytes) : rowOfCharacters(item, bytes);
    if (row && row->cells.empty())
        return Flaw{item.range.begin, Message::tr("This row has no cells.")};
    if (row)
        row->end = row->cells.back().end;
    return row;
}

bool isOneCharacter(const Value &value, QByteArrayView bytes)
{
    constexpr int longestEscape = 6;
    if (value.strings.size() != 1 || value.strings.front().content.size() > longestEscape)
        return false;
    const Result<Row, Flaw> row = rowOfString(value, bytes);
    return row && row->cells.size() == 1;
}

} // namespace

QSize GridLiteral::size() const
{
    int width = 0;
    for (const Row &row : rows)
        width = std::max(width, sizeOf(row.cells));
    return {width, sizeOf(rows)};
}

std::optional<GridLiteral::Kind> GridLiteral::kindOf(const Value &value, QByteArrayView bytes)
{
    if (value.kind == Value::Kind::Text) {
        const bool isOnSeveralLines = value.range.in(bytes).contains('\n');
        return isOnSeveralLines || breaksLines(value, bytes) ? std::optional(Kind::Characters) : std::nullopt;
    }
    if (value.kind != Value::Kind::List || value.isRecord() || !value.numbers.empty() || value.items.empty())
        return std::nullopt;
    const auto mostAre = [](const std::vector<Value> &items, const auto &passes) {
        return 2 * std::ranges::count_if(items, passes) >= std::max<qsizetype>(std::ssize(items), 1);
    };
    const auto holdsNumbers = [](const Value &item) {
        return !item.numbers.empty() && !item.isRecord()
            && std::ranges::count(item.items, Value::Kind::List, &Value::kind) == 0;
    };
    const auto holdsCharacters = [&](const Value &item) {
        if (item.kind == Value::Kind::Text)
            return !breaksLines(item, bytes) ? !item.range.in(bytes).contains('\n') : bool(rowOfString(item, bytes));
        return !item.isRecord() && mostAre(item.items, [&](const Value &cell) { return isOneCharacter(cell, bytes); });
    };
    if (mostAre(value.items, holdsNumbers))
        return Kind::Numbers;
    return mostAre(value.items, holdsCharacters) ? std::optional(Kind::Characters) : std::nullopt;
}

Result<GridLiteral, Flaw> GridLiteral::read(const Value &value, QByteArrayView bytes)
{
    if (value.kind == Value::Kind::Expression || value.trailer)
        return expressionAt(value.trailer.value_or(value.whole.begin));
    const std::optional<Kind> kind = value.kind == Value::Kind::Text ? Kind::Characters : kindOf(value, bytes);
    if (!kind) {
        const auto odd = std::ranges::find_if(
            value.items, [](const Value &item) { return item.kind == Value::Kind::Expression || item.trailer; });
        if (odd != value.items.end())
            return expressionAt(odd->trailer.value_or(odd->whole.begin));
        return Flaw{value.range.begin,
                    Message::tr("This is no grid. A grid is a list of lists of numbers, a list of "
                                "strings, or a string of several lines.")};
    }

    GridLiteral grid{*kind};
    if (value.kind == Value::Kind::Text) {
        Result<std::vector<Row>, Flaw> rows = rowsOfText(value, bytes);
        if (!rows)
            return rows.failure();
        grid.rows = std::move(*rows);
        return grid;
    }
    grid.hasListedCells =
        2 * std::ranges::count(value.items, Value::Kind::List, &Value::kind) >= std::ssize(value.items);
    for (const Value &item : value.items) {
        Result<Row, Flaw> row = rowOfItem(item, grid, bytes);
        if (!row)
            return row.failure();
        row->whole = item.whole;
        grid.rows.push_back(std::move(*row));
    }
    return grid;
}

QString escaped(char32_t character, const Token &string)
{
    QString plain = QStringView(QChar::fromUcs4(character)).toString();
    const bool isQuote = character == char32_t(string.quote);
    if (string.quoting != Quoting::Escaped)
        return string.quoting == Quoting::Doubled && isQuote ? plain + plain : plain;
    if (character == U'\t')
        return "\\t";
    const bool mayOpenExpression = string.quote == '`' && character == U'{';
    return isQuote || character == U'\\' || mayOpenExpression ? '\\' + plain : plain;
}

} // namespace tw::source
