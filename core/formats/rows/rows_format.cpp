#include "core/formats/rows/rows_format.h"

#include "core/text/limits.h"

#include <QSet>

namespace tw {

Level RowsFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    int first = 0;
    while (text.line(first).isEmpty())
        ++first;

    // A row that is all spaces is written at the full width, which a stray blank line at the end is not.
    const int width = sizeOf(text.line(first).left(2 * limits::side + 2).toUcs4());
    int end = text.lineCount();
    while (isBlank(text.line(end - 1)) && text.line(end - 1).size() != width)
        --end;
    const auto origins = consecutiveRows({first, 0}, std::min(end - first, limits::side + 1));
    return readRows(std::move(text), origins, width, rowFromString, previous);
}

void RowsFormat::check(const Level &level, Strictness, Diagnostics &found) const
{
    checkPlainEncoding(level.text, found);
}

Result<Text> RowsFormat::write(const Level &level, const Edit &edit) const
{
    const Grid after = edit.appliedTo(level.grid);
    const bool isPadded = level.hasPaddedRows();
    Result<Text> text = writeRows(level, after, edit, [&](const Grid &grid, int row) {
        const bool isBlankEnd = grid.row(row).isEmpty() && (row == 0 || row == grid.height() - 1);
        return isPadded || isBlankEnd ? grid.paddedRow(row) : toString(grid.row(row));
    });
    // Where no row of tiles shows the width, the first row must.
    if (text && read(*text, &level).grid != after)
        text->setLine(level.rowOrigins.first().line, after.paddedRow(0));
    return unlessMisread(std::move(text), level, after);
}

Text RowsFormat::compose(const Grid &grid) const
{
    QStringList lines;
    for (int row = 0; row < grid.height(); ++row)
        lines.append(grid.paddedRow(row));
    return Text::fromLines(lines);
}

bool RowsFormat::looksLikeGrid(const Text &text)
{
    constexpr int linesSampled = 200;
    constexpr int mostKinds = 24;
    QSet<QChar> kinds;
    int rows = 0;
    int characters = 0;
    int repeats = 0;
    for (const QString &whole : text.lines(0, std::min(text.lineCount(), linesSampled))) {
        const QString line = whole.left(limits::side);
        rows += int(!isBlank(line));
        characters += sizeOf(line);
        for (qsizetype index = 0; index < line.size(); ++index) {
            kinds.insert(line[index]);
            repeats += int(index > 0 && line[index] == line[index - 1]);
        }
    }
    return !text.isBinary() && rows >= 2 && characters >= 4 * rows && kinds.size() >= 2 && kinds.size() <= mostKinds
        && 3 * repeats >= characters;
}

} // namespace tw
