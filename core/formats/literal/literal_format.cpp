#include "core/formats/literal/literal_format.h"

#include "core/formats/literal/parsed_literal.h"
#include "core/level/number_style.h"
#include "core/text/source/list_edit.h"

#include <ranges>

namespace tw {

using source::GridLiteral;

namespace {

class LiteralWriter
{
public:
    LiteralWriter(const Level &level, const Grid &after, const Edit &edit)
        : m_level(level), m_after(after), m_edit(edit), m_literal(static_cast<const ParsedLiteral &>(*level.spelling)),
          m_bytes(m_literal.bytes()), m_rows(m_literal.grid()->rows), m_isPadded(level.hasPaddedRows())
    {
        if (!holdsNumbers())
            return;
        for (const GridLiteral::Row &row : std::views::take(m_rows, NumberStyle::rowsSampled))
            m_style.learn(m_bytes, row.cells);
    }

    QByteArray write() const
    {
        QList<source::NewItem> rows;
        for (int row = 0; row < m_after.height(); ++row)
            rows.append({textOf(row), m_edit.oldRowOf(row, sizeOf(m_rows))});
        const source::Value &value = m_literal.value();
        if (value.kind == source::Value::Kind::List)
            return QByteArray(m_bytes).replace(value.range.begin, value.range.size(), withItems(value, m_bytes, rows));

        QByteArray text = m_bytes.first(m_rows.front().whole.begin);
        for (const source::NewItem &row : std::as_const(rows))
            text += row.text + (&row == &rows.constLast() ? QByteArray() : gapAfter(row.old));
        return text + m_bytes.sliced(m_rows.back().whole.end);
    }

private:
    bool holdsNumbers() const { return m_literal.grid()->kind == GridLiteral::Kind::Numbers; }
    QByteArray between(int begin, int end) const { return m_bytes.sliced(begin, end - begin); }

    /// Between two rows of a string. A new one is like the shortest, which is the least likely to hold a comment.
    QByteArray gapAfter(std::optional<int> row) const
    {
        const auto gapOf = [this](size_t index) {
            return between(m_rows[index].whole.end, m_rows[index + 1].whole.begin);
        };
        if (row && size_t(*row) + 1 < m_rows.size())
            return gapOf(size_t(*row));
        if (m_rows.size() == 1)
            return m_rows.front().string.mayBreakLines ? m_level.text.style().lineEnd.toUtf8() : "\\n";
        QByteArray shortest = gapOf(0);
        for (size_t index = 1; index + 1 < std::min<size_t>(m_rows.size(), NumberStyle::rowsSampled); ++index)
            shortest = std::min(shortest, gapOf(index),
                                [](const QByteArray &a, const QByteArray &b) { return a.size() < b.size(); });
        return shortest;
    }

    QByteArray textOf(int index) const
    {
        const int model = m_edit.modelRowOf(index, sizeOf(m_rows));
        const GridLiteral::Row &row = m_rows[size_t(model)];
        Row tiles = m_after.row(index);
        const bool keepsWidth = m_after.width() == m_level.grid.width();
        if (keepsWidth && tiles == m_level.grid.row(model) && m_edit.oldRowOf(index, sizeOf(m_rows)))
            return between(row.whole.begin, row.whole.end);
        if (holdsNumbers())
            return m_style.rewrite(m_bytes, row.whole, row.cells, tiles);

        // One row at least must show the width.
        const bool isFull =
            m_isPadded || m_literal.grid()->hasListedCells || (m_edit.reshape && (index == 0 || tiles.isEmpty()));
        const int written = std::clamp(sizeOf(row.cells), sizeOf(tiles), m_after.width());
        tiles.resize(isFull ? m_after.width() : written, emptyTile);
        return rewriteCharacters(row, tiles);
    }

    QByteArray rewriteCharacters(const GridLiteral::Row &row, const Row &tiles) const
    {
        const Encoding encoding =
            m_level.text.encoding() == Encoding::Windows1252 ? Encoding::Windows1252 : Encoding::Utf8;
        QByteArray separator;
        if (m_literal.grid()->hasListedCells) {
            const QByteArray quote(1, row.string.quote);
            separator =
                row.cells.size() > 1 ? between(row.cells[0].end, row.cells[1].begin) : QByteArray(quote + ", " + quote);
        }
        QByteArray text = between(row.whole.begin, row.cells.empty() ? row.end : row.cells.front().begin);
        for (size_t column = 0; column < size_t(tiles.size()); ++column) {
            const bool isOld = column < row.cells.size();
            if (column > 0)
                text += isOld ? between(row.cells[column - 1].end, row.cells[column].begin) : separator;
            if (const Tile tile = tiles[qsizetype(column)]; isOld && Tile(row.values[column]) == tile)
                text += row.cells[column].in(m_bytes);
            else
                text += encode(escaped(tile, row.string), encoding);
        }
        return text + between(row.end, row.whole.end);
    }

    const Level &m_level;
    const Grid &m_after;
    const Edit &m_edit;
    const ParsedLiteral &m_literal;
    const QByteArray &m_bytes;
    const std::vector<GridLiteral::Row> &m_rows;
    bool m_isPadded;
    NumberStyle m_style{NumberStyle::Medium::Program};
};

} // namespace

Level LiteralFormat::read(Text text, const Level *) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    const auto literal = std::make_shared<const ParsedLiteral>(text);
    const auto &grid = literal->grid();
    if (!grid)
        return Level::refused(text, codes::badCell, grid.failure().message, literal->positionOf(grid.failure().offset));
    const bool holdsNumbers = grid->kind == GridLiteral::Kind::Numbers;
    if (holdsNumbers != (m_alphabet == Alphabet::Numbers))
        return Level::refused(text, codes::badCell,
                              holdsNumbers ? Message::tr("This is a grid of numbers, which needs “format: numbers”.")
                                           : Message::tr("This is a grid of characters, which needs “format: rows”."));
    if (const std::optional<Message> refusal = sizeRefusal(grid->size()))
        return Level::refused(text, codes::tooLarge, *refusal);
    if (grid->size().isEmpty())
        return Level::refused(text, codes::badCell, Message::tr("This row has no cells."));

    QList<Row> rows;
    for (const GridLiteral::Row &written : grid->rows) {
        Row &row = rows.emplace_back(std::ssize(written.values));
        std::ranges::transform(written.values, row.begin(),
                               [=](int value) { return holdsNumbers ? numberTile(value) : Tile(value); });
        trimRow(row);
    }
    return {.text = std::move(text),
            .grid = {grid->size().width(), rows},
            .rowOrigins = literal->rowOrigins(),
            .spelling = literal};
}

Result<Text> LiteralFormat::write(const Level &level, const Edit &edit) const
{
    Grid after = edit.appliedTo(level.grid);
    if (m_alphabet == Alphabet::Numbers)
        fillGaps(after, numberTile(0));
    for (const Span &span : edit.spans) {
        if (const std::optional<Message> refusal = encodingRefusal(level.text, toString(span.tile)))
            return *refusal;
    }
    Result<Text> text = Text::fromBytes(LiteralWriter(level, after, edit).write());
    if (!text)
        return text;
    if (isUtf16(level.text.encoding()) || level.text.hasByteOrderMark())
        text = text->inStyle(level.text.style());
    text->preferEncoding(level.text.encoding());
    if (const Level back = read(*text, nullptr); back.refusal || back.grid != after)
        return Message::tr("The string that this level is written in cannot hold that, so nothing was changed.");
    return text;
}

Text LiteralFormat::compose(const Grid &grid) const
{
    const Text model = Text::fromLines({"[", m_alphabet == Alphabet::Numbers ? "  [0]" : R"(  " ")", "]"});
    const Level blank = read(model, nullptr);
    const Result<Text> text = write(blank, Edit::between(blank.grid, grid));
    return text ? *text : model;
}

Text LiteralFormat::composeLike(const Grid &grid, const QList<Level> &models) const
{
    const Result<Text> text = write(models.first(), Edit::between(models.first().grid, grid));
    return text ? *text : compose(grid);
}

} // namespace tw
