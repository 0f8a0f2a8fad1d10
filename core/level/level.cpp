#include "core/level/level.h"

namespace tw {

Level Level::refused(Text text, Code code, Message message, TextPosition place)
{
    return {.text = std::move(text), .refusal = Diagnostic{code, {place}, std::move(message)}};
}

int Level::writtenLength(int row) const
{
    return spelling->cellCount(text, rowOrigins[row]);
}

bool Level::hasPaddedRows() const
{
    constexpr int rowsSampled = 40;
    int padded = 0;
    int trimmed = 0;
    for (int row = 0; row < grid.height() && padded + trimmed < rowsSampled; ++row) {
        if (grid.row(row).size() == grid.width())
            continue;
        if (writtenLength(row) >= grid.width())
            ++padded;
        else
            ++trimmed;
    }
    return padded >= trimmed;
}

CellSpelling::Range Level::rangeOf(Cell cell) const
{
    return spelling->rangeOf(text, rowOrigins.value(cell.row), cell.column);
}

Place Level::placeOf(Cell cell) const
{
    return {rangeOf(cell).first, cell};
}

std::optional<Cell> Level::cellAt(TextPosition position) const
{
    auto origin = std::ranges::lower_bound(rowOrigins, position.line, {}, &TextPosition::line);
    if (origin == rowOrigins.end() || origin->line != position.line || grid.width() == 0)
        return std::nullopt;
    // A literal may have several rows on one line.
    origin = std::upper_bound(origin + 1, rowOrigins.end(), position) - 1;
    const int column = spelling->columnAt(text, *origin, position);
    return Cell{std::clamp(column, 0, grid.width() - 1), int(origin - rowOrigins.begin())};
}

Level readRows(Text text, QList<TextPosition> origins, int minimumWidth, const RowReader &readRow,
               const Level *previous)
{
    // No row within the limit is this long, even with every character encoded twice.
    constexpr qsizetype longestLineBytes = qsizetype(limits::side) * 16;
    const int height = sizeOf(origins);
    if (const std::optional<Message> refusal = sizeRefusal({minimumWidth, height}))
        return Level::refused(text, codes::tooLarge, *refusal);

    QList<Row> rows;
    rows.reserve(height);
    for (const TextPosition origin : std::as_const(origins)) {
        const QByteArray &raw = text.rawLines()[origin.line];
        const int row = sizeOf(rows);
        const bool unchanged = previous && row < previous->grid.height()
            && previous->rowOrigins[row].column == origin.column
            && previous->text.rawLines()[previous->rowOrigins[row].line].constData() == raw.constData();
        const bool overlong = raw.size() > longestLineBytes;
        if (!overlong)
            rows.append(unchanged ? previous->grid.row(row) : readRow(text.line(origin.line)));
        if (const std::optional<Message> refusal = sizeRefusal({overlong ? sizeOf(raw) : sizeOf(rows.last()), height}))
            return Level::refused(text, codes::tooLarge, *refusal, origin);
    }
    return {std::move(text), Grid(minimumWidth, std::move(rows)), std::move(origins)};
}

QList<TextPosition> consecutiveRows(TextPosition first, int count)
{
    QList<TextPosition> origins;
    for (int row = 0; row < count; ++row)
        origins.append({first.line + row, first.column});
    return origins;
}

void checkPlainEncoding(const Text &text, Diagnostics &found)
{
    if (text.hasByteOrderMark() || isUtf16(text.encoding()))
        found.add({codes::encoding,
                   {},
                   Message::tr("The file is in UTF-16 or starts with a byte order mark, which a simple loader "
                               "misreads. Rewrite it as UTF-8."),
                   Fix::Safe},
                  [](Text &marked) { marked = marked.asUtf8(); });
}

std::optional<Level> refuseNonText(const Text &text)
{
    if (text.isBinary())
        return Level::refused(text, codes::notAMap,
                              Message::tr("This is a binary file, not a map. A map is plain text."));
    for (int line = 0; line < text.lineCount(); ++line) {
        if (!isBlank(text.line(line)))
            return std::nullopt;
    }
    return Level::refused(text, codes::notAMap, Message::tr("The file is empty, so it holds no map."));
}

} // namespace tw
