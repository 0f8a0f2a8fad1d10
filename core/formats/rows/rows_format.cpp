#include "core/formats/rows/rows_format.h"

#include "core/level/size_line.h"
#include "core/text/limits.h"

#include <QSet>

namespace tw {

namespace {

/// Narrows the lines from `first` to `end` to the rows. A line is no row if its length is not that of most, and if it
/// gives their size or is mostly of characters that they do not have.
void skipOtherLines(const Text &text, int &first, int &end)
{
    constexpr int fewestRows = 3;
    constexpr int linesSampled = 200;
    const int middle = (first + end) / 2;
    const qsizetype width = text.line(middle).size();
    const auto isFull = [&](int line) { return text.line(line).size() == width; };
    if (end - first <= fewestRows || (isFull(first) && isFull(end - 1)))
        return;

    int top = first;
    int bottom = end;
    while (!isFull(top))
        ++top;
    while (!isFull(bottom - 1))
        --bottom;
    QSet<QChar> used{u' '};
    for (const QString &row : text.lines(top, std::min(bottom - top, linesSampled))) {
        if (row.size() != width)
            return;
        used.unite({row.begin(), row.end()});
    }
    const auto isOther = [&](int index) {
        const QString line = text.line(index);
        const auto foreign = std::ranges::count_if(line, [&](QChar each) { return !used.contains(each); });
        const bool isSize = line.size() < width && line.contains(' ') && statesSize(line, {int(width), bottom - top});
        return isSize || (foreign >= 2 && 2 * foreign > line.size() - line.count(' '));
    };
    if (bottom - top < fewestRows)
        return;
    for (int line = first; line < top; ++line)
        first = isOther(line) || (line == first && text.line(line).isEmpty()) ? line + 1 : first;
    for (int line = end - 1; line >= bottom; --line)
        end = isOther(line) || (line == end - 1 && text.line(line).isEmpty()) ? line : end;
}

} // namespace

Level RowsFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    int first = 0;
    while (text.line(first).isEmpty())
        ++first;

    // A row that is all spaces is written at the full width, which a stray blank line at the end is not.
    const auto widthOf = [&](int line) { return sizeOf(text.line(line).left(2 * limits::side + 2).toUcs4()); };
    int end = text.lineCount();
    while (isBlank(text.line(end - 1)) && text.line(end - 1).size() != widthOf(first))
        --end;
    if (isOwnGrid())
        skipOtherLines(text, first, end);
    const int width = widthOf(first);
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
    if (text)
        followResize(*text, level.rowOrigins.first().line, level.grid.size(), after.size());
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

Text RowsFormat::composeLike(const Grid &grid, const QList<Level> &models) const
{
    const Level &model = models.first();
    const QStringList above = model.text.lines(0, model.rowOrigins.value(0).line);
    Text text = compose(grid);
    if (!statesSize(above.join(' '), model.grid.size()))
        return text;
    text.replace(0, 0, above);
    followResize(text, sizeOf(above), model.grid.size(), grid.size());
    return text;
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
