#include "core/formats/literal/parsed_literal.h"

namespace tw {

using source::GridLiteral;

ParsedLiteral::ParsedLiteral(const Text &text)
{
    const Text narrow = isUtf16(text.encoding()) ? text.asUtf8() : text;
    for (const QByteArray &line : narrow.rawLines()) {
        m_lineStarts.append(sizeOf(m_bytes));
        m_bytes += line;
    }
    m_isAscii = std::ranges::all_of(std::as_const(m_bytes), [](char byte) { return uchar(byte) < 0x80; });
    parse();
    if (!m_grid)
        return;
    for (const GridLiteral::Row &row : m_grid->rows)
        m_origins.append(positionOf(row.cells.empty() ? row.end : row.cells.front().begin));
}

/// In the first language that reads all of it. Failing that, the one that got furthest names the flaw.
void ParsedLiteral::parse()
{
    using enum source::Language;
    for (const source::Language language : {CLike, Python, Lua}) {
        // Rows in square brackets are a list with a flaw, though Lua would take them for a string.
        if (language == Lua && m_bytes.startsWith('[') && m_value.items.size() > 1
            && GridLiteral::kindOf(m_value, m_bytes))
            return;
        source::Lexer lexer(m_bytes, language);
        m_value = source::readValue(lexer);
        const bool goesOn = lexer.peek().kind != source::Token::Kind::End;
        if (goesOn && m_value.kind != source::Value::Kind::Expression)
            m_value.trailer = lexer.peek().range.begin;
        Result<GridLiteral, GridLiteral::Flaw> grid = GridLiteral::read(m_value, m_bytes);
        if (grid || grid.failure().offset > m_grid.failure().offset)
            m_grid = std::move(grid);
        if (m_grid)
            return;
    }
}

TextPosition ParsedLiteral::positionOf(int offset) const
{
    const int line = std::max(int(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin()) - 1, 0);
    const ByteRange before{m_lineStarts.value(line), offset};
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    return {line, m_isAscii ? before.size() : int(std::ranges::count_if(before.in(m_bytes), startsCharacter))};
}

const GridLiteral::Row &ParsedLiteral::rowAt(TextPosition origin) const
{
    const qsizetype row = std::ranges::lower_bound(m_origins, origin) - m_origins.begin();
    return m_grid->rows[size_t(std::min(row, m_origins.size() - 1))];
}

CellSpelling::Range ParsedLiteral::rangeOf(const Text &, TextPosition origin, int column) const
{
    const GridLiteral::Row &row = rowAt(origin);
    if (column < 0 || column >= sizeOf(row.cells))
        return {positionOf(row.end)};
    const ByteRange cell = row.cells[size_t(column)];
    const TextPosition first = positionOf(cell.begin);
    return {first, std::max(positionOf(cell.end).column - first.column, 1)};
}

int ParsedLiteral::columnAt(const Text &, TextPosition origin, TextPosition place) const
{
    const std::vector<ByteRange> &cells = rowAt(origin).cells;
    const auto startOf = [this](ByteRange cell) { return positionOf(cell.begin); };
    return int(std::ranges::upper_bound(cells, place, {}, startOf) - cells.begin()) - 1;
}

int ParsedLiteral::cellCount(const Text &, TextPosition origin) const
{
    return sizeOf(rowAt(origin).cells);
}

} // namespace tw
