#pragma once

#include "core/level/level.h"
#include "core/text/source/grid_literal.h"

namespace tw {

/// A literal's text with the place of each of its cells.
class ParsedLiteral final : public CellSpelling
{
public:
    explicit ParsedLiteral(const Text &text);

    /// Its text, in UTF-8 if that is in UTF-16, and with no byte order mark.
    const QByteArray &bytes() const { return m_bytes; }
    const source::Value &value() const { return m_value; }
    const Result<source::GridLiteral, source::GridLiteral::Flaw> &grid() const { return m_grid; }

    TextPosition positionOf(int offset) const;
    const QList<TextPosition> &rowOrigins() const { return m_origins; }

    Range rangeOf(const Text &text, TextPosition origin, int column) const override;
    int columnAt(const Text &text, TextPosition origin, TextPosition place) const override;
    int cellCount(const Text &text, TextPosition origin) const override;

private:
    void parse();
    const source::GridLiteral::Row &rowAt(TextPosition origin) const;

    QByteArray m_bytes;
    bool m_isAscii = true;
    QList<int> m_lineStarts;
    source::Value m_value;
    Result<source::GridLiteral, source::GridLiteral::Flaw> m_grid = source::GridLiteral::Flaw{-1, {}};
    QList<TextPosition> m_origins;
};

} // namespace tw
