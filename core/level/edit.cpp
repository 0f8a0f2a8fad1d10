#include "core/level/edit.h"

namespace tw {
namespace {

Row reshapedRow(Row row, const Reshape &reshape)
{
    const Shift shift = reshape.columns;
    if (shift.count > 0 && shift.at < row.size())
        row.insert(shift.at, shift.count, emptyTile);
    else if (shift.count < 0 && shift.at < row.size())
        row.remove(shift.at, std::min(-shift.count, sizeOf(row) - shift.at));
    if (row.size() > reshape.size.width())
        row.resize(reshape.size.width());
    trimRow(row);
    return row;
}

std::optional<int> rowAfter(const Edit &edit, int row)
{
    if (!edit.reshape)
        return row;
    const std::optional<int> shifted = edit.reshape->rows(row);
    return shifted && *shifted < edit.reshape->size.height() ? shifted : std::nullopt;
}

} // namespace

std::optional<int> Shift::operator()(int index) const
{
    if (index < at)
        return index;
    return index + count < at ? std::nullopt : std::optional(index + count);
}

std::optional<Cell> Reshape::operator()(Cell cell) const
{
    const std::optional<int> column = columns(cell.column);
    const std::optional<int> row = rows(cell.row);
    if (!column || !row || *column >= size.width() || *row >= size.height())
        return std::nullopt;
    return Cell{*column, *row};
}

int Reshape::tilesCut(const Grid &grid) const
{
    int cut = 0;
    grid.forEachTile([&](Cell cell, Tile) { cut += int(!(*this)(cell)); });
    return cut;
}

void Edit::paint(Cell cell, Tile tile)
{
    if (!spans.isEmpty() && spans.last().tile == tile && spans.last().first + Cell{spans.last().length, 0} == cell)
        ++spans.last().length;
    else
        spans.append({cell, 1, tile});
}

std::optional<Cell> Edit::destinationOf(Cell cell) const
{
    if (reshape)
        return (*reshape)(cell);
    return moves ? moves(cell) : cell;
}

Grid Edit::appliedTo(const Grid &grid) const
{
    Grid after = grid;
    if (reshape) {
        QList<Row> rows(reshape->size.height());
        for (int row = 0; row < grid.height(); ++row) {
            if (const std::optional<int> destination = rowAfter(*this, row))
                rows[*destination] = reshapedRow(grid.row(row), *reshape);
        }
        after = Grid(reshape->size.width(), rows);
    }
    for (const Span &span : spans)
        after.set(span.first, span.tile, span.length);
    return after;
}

std::optional<int> Edit::oldRowOf(int row, int height) const
{
    const std::optional<int> old = reshape ? Shift{reshape->rows.at, -reshape->rows.count}(row) : row;
    return old && *old < height ? old : std::nullopt;
}

int Edit::modelRowOf(int row, int height) const
{
    const bool isInserted = reshape && row < reshape->rows.at + reshape->rows.count;
    return oldRowOf(row, height).value_or(isInserted ? std::min(reshape->rows.at, height - 1) : height - 1);
}

Edit Edit::between(const Grid &before, const Grid &after)
{
    Edit edit;
    if (after.size() != before.size())
        edit.reshape = Reshape{after.size()};
    for (Cell cell; cell.row < after.height(); ++cell.row) {
        for (cell.column = 0; cell.column < after.width(); ++cell.column) {
            if (after.at(cell) != before.at(cell))
                edit.paint(cell, after.at(cell));
        }
    }
    return edit;
}

void fillGaps(Grid &grid, Tile tile)
{
    bool showsWidth = false;
    for (int row = 0; row < grid.height(); ++row) {
        if (grid.row(row).isEmpty())
            grid.set({0, row}, tile, grid.width());
        for (qsizetype column = 0; (column = grid.row(row).indexOf(emptyTile, column)) >= 0;)
            grid.set({int(column), row}, tile);
        showsWidth |= grid.row(row).size() == grid.width();
    }
    for (int row = 0; row < grid.height() && !showsWidth; ++row)
        grid.set({sizeOf(grid.row(row)), row}, tile, grid.width());
}

Result<Text> writeRows(const Level &level, const Grid &after, const Edit &edit, const RowWriter &writeRow)
{
    Text text = level.text;
    std::optional<Message> refusal;
    const auto written = [&](int first, int end) {
        QStringList lines;
        for (int row = first; row < end; ++row) {
            lines.append(writeRow(after, row));
            if (!refusal)
                refusal = encodingRefusal(text, lines.last());
        }
        return lines;
    };

    // From the bottom up, so that the line numbers still to be used stay true.
    const bool widthChanges = after.width() != level.grid.width();
    int firstDone = after.height();
    for (int row = level.grid.height() - 1; row >= 0; --row) {
        const int line = level.rowOrigins[row].line;
        const std::optional<int> destination = rowAfter(edit, row);
        if (!destination) {
            text.replace(line, 1, {});
            continue;
        }
        if (*destination + 1 < firstDone)
            text.replace(line + 1, 0, written(*destination + 1, firstDone));
        firstDone = *destination;
        if (after.row(firstDone) != level.grid.row(row)
            || (widthChanges && writeRow(after, firstDone) != writeRow(level.grid, row)))
            text.replace(line, 1, written(firstDone, firstDone + 1));
    }
    if (firstDone > 0)
        text.replace(level.rowOrigins.value(0).line, 0, written(0, firstDone));
    if (refusal)
        return *refusal;
    return text;
}

std::optional<Message> encodingRefusal(const Text &text, QStringView content)
{
    if (canEncode(content, text.encoding()))
        return std::nullopt;
    const Row tiles = rowFromString(content);
    const auto misfit =
        std::ranges::find_if(tiles, [&](Tile tile) { return !canEncode(toString(tile), text.encoding()); });
    return Message::tr("This file is in %1, which cannot hold “%2”.")
        .arg(nameOf(text.encoding()))
        .arg(toString(*misfit));
}

} // namespace tw
