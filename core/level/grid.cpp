#include "core/level/grid.h"

#include "core/text/whole_number.h"

#include <QRegularExpression>
#include <QStringList>

namespace tw {

Row rowFromString(QStringView text)
{
    Row row(text.size());
    Tile *next = row.data();
    for (const char16_t *unit = text.utf16(), *end = unit + text.size(); unit != end; ++unit, ++next) {
        *next = *unit;
        if (QChar::isHighSurrogate(*unit) && unit + 1 != end && QChar::isLowSurrogate(unit[1])) [[unlikely]] {
            *next = QChar::surrogateToUcs4(unit[0], unit[1]);
            ++unit;
        }
    }
    row.resize(next - row.constData());
    trimRow(row);
    return row;
}

std::optional<Row> tilesNamed(QStringView text, Alphabet alphabet)
{
    static const QRegularExpression separator(R"([\s,;]+)");
    if (alphabet == Alphabet::Characters)
        return rowFromString(text);
    Row tiles;
    for (const QString &word : text.toString().split(separator, Qt::SkipEmptyParts)) {
        const std::optional<int> number = wholeNumberOf(word.toUtf8());
        if (!number && word != toString(placedStartTile))
            return std::nullopt;
        tiles.append(number ? numberTile(*number) : placedStartTile);
    }
    return tiles;
}

std::optional<Tile> tileNamed(QStringView text, Alphabet alphabet)
{
    const Row tiles = tilesNamed(text, alphabet).value_or(Row());
    return tiles.size() == 1 ? std::optional(tiles.first()) : std::nullopt;
}

QString toString(const Row &row)
{
    if (std::ranges::any_of(row, isNumber)) {
        QStringList words;
        for (const Tile tile : row)
            words.append(toString(tile));
        return words.join(' ');
    }
    QString text(2 * row.size(), Qt::Uninitialized);
    QChar *next = text.data();
    for (const Tile tile : row) {
        for (const char16_t unit : QChar::fromUcs4(tile))
            *next++ = unit;
    }
    text.truncate(next - text.constData());
    return text;
}

void trimRow(Row &row)
{
    qsizetype length = row.size();
    while (length > 0 && row.at(length - 1) == emptyTile)
        --length;
    if (length < row.size())
        row.resize(length);
}

Grid::Grid(int width, QList<Row> rows) : m_width(width), m_rows(std::move(rows))
{
    for (const Row &row : std::as_const(m_rows))
        m_width = std::max(m_width, sizeOf(row));
}

Grid Grid::fromStrings(const QStringList &rows)
{
    QList<Row> tiles;
    int width = 0;
    for (const QString &row : rows) {
        tiles.append(rowFromString(row));
        width = std::max(width, sizeOf(row.toUcs4()));
    }
    return {width, tiles};
}

QString Grid::paddedRow(int index) const
{
    return toString(m_rows[index]) + QString(m_width - m_rows[index].size(), ' ');
}

void Grid::set(Cell first, Tile tile, int length)
{
    if (first.row < 0 || first.row >= height())
        return;
    const int begin = std::max(first.column, 0);
    const int end = std::min(first.column + length, tile == emptyTile ? sizeOf(row(first.row)) : m_width);
    if (begin >= end)
        return;
    Row &tiles = m_rows[first.row];
    if (end > tiles.size())
        tiles.resize(end, emptyTile);
    std::fill(tiles.begin() + begin, tiles.begin() + end, tile);
    trimRow(tiles);
}

QList<Cell> Grid::find(Tile tile) const
{
    QList<Cell> cells;
    for (int row = 0; row < height(); ++row) {
        const Row &tiles = m_rows[row];
        for (auto at = tiles.begin(); (at = std::find(at, tiles.end(), tile)) != tiles.end(); ++at)
            cells.append({int(at - tiles.begin()), row});
    }
    return cells;
}

CellRect Grid::content() const
{
    CellRect content;
    for (int row = 0; row < height(); ++row) {
        const Row &tiles = m_rows[row];
        const auto first = std::ranges::find_if(tiles, [](Tile tile) { return tile != emptyTile; });
        if (first != tiles.end())
            content |= rectBetween({int(first - tiles.begin()), row}, {sizeOf(tiles) - 1, row});
    }
    return content;
}

CellRect Grid::rowsChangedFrom(const Grid &other) const
{
    if (size() != other.size())
        return bounds() | other.bounds();
    CellRect changed;
    for (int row = 0; row < height(); ++row) {
        if (m_rows[row] != other.m_rows[row])
            changed |= CellRect(0, row, m_width, 1);
    }
    return changed;
}

std::optional<Message> sizeRefusal(QSize size)
{
    if (size.width() > limits::side || size.height() > limits::side)
        return Message::tr("The map is more than %1 cells wide or high, which is the limit.").arg(limits::side);
    if (qint64(size.width()) * size.height() > limits::cells)
        return Message::tr("A map of %1 x %2 has more than %3 cells, which is the limit.")
            .arg(size.width())
            .arg(size.height())
            .arg(limits::cells);
    return std::nullopt;
}

} // namespace tw
