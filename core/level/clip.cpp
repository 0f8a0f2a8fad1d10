#include "core/level/clip.h"

#include <QRegularExpression>

namespace tw {

Clip::Clip(const Grid &grid, const QList<Span> &cells)
{
    CellRect frame;
    for (const Span &span : cells)
        frame |= span.rect();
    QList<Row> rows(frame.height(), Row(frame.width(), hole));
    for (const Span &span : cells) {
        Row &row = rows[span.first.row - frame.y()];
        for (int column = span.first.column; column < span.first.column + span.length; ++column)
            row[column - frame.x()] = grid.at({column, span.first.row});
    }
    std::ranges::for_each(rows, trimRow);
    m_tiles = Grid(frame.width(), rows);
}

Result<Clip> Clip::fromText(const QString &text, Alphabet alphabet)
{
    const Result<Text> parsed = Text::fromBytes(QString(text).replace(QChar::Nbsp, ' ').toUtf8());
    if (!parsed)
        return parsed.failure();
    if (parsed->lineCount() == 0 || parsed->isBinary())
        return Message::tr("The clipboard holds no map text.");
    const QStringList lines = parsed->lines();
    if (alphabet == Alphabet::Numbers) {
        static const QRegularExpression brackets(R"([\[\]{}])");
        QList<Row> rows;
        for (QString line : lines)
            rows.append(tilesNamed(line.remove(brackets), alphabet).value_or(Row()));
        rows.removeAll(Row());
        const Grid grid(0, rows);
        if (rows.isEmpty())
            return Message::tr("The clipboard holds no rows of numbers.");
        const std::optional<Message> refusal = sizeRefusal(grid.size());
        return refusal ? Result<Clip>(*refusal) : Clip(grid);
    }
    const int width = sizeOf(*std::ranges::max_element(lines, {}, &QString::size));
    if (const std::optional<Message> refusal = sizeRefusal({width, sizeOf(lines)}))
        return *refusal;
    if (width == 0)
        return Message::tr("The clipboard holds no map text.");
    return Clip(Grid::fromStrings(lines));
}

QString Clip::toText() const
{
    QString text;
    for (int row = 0; row < m_tiles.height(); ++row)
        text += m_tiles.paddedRow(row).replace(QChar::Null, ' ') + '\n';
    return text;
}

std::optional<Tile> Clip::singleTile() const
{
    return size() == QSize(1, 1) ? std::optional(m_tiles.at({})) : std::nullopt;
}

Clip Clip::flipped(Qt::Orientation orientation, const TileMirror &mirror) const
{
    QList<Row> rows;
    for (int index = 0; index < m_tiles.height(); ++index) {
        Row row = m_tiles.row(orientation == Qt::Vertical ? m_tiles.height() - 1 - index : index);
        if (orientation == Qt::Horizontal) {
            row.resize(m_tiles.width(), emptyTile);
            std::ranges::reverse(row);
            trimRow(row);
        }
        for (Tile &tile : row)
            tile = mirror(tile, orientation);
        rows.append(row);
    }
    Clip clip = *this;
    clip.m_tiles = Grid(m_tiles.width(), rows);
    clip.m_flips ^= orientation;
    return clip;
}

Cell Clip::afterFlips(Cell cell) const
{
    return {m_flips & Qt::Horizontal ? m_tiles.width() - 1 - cell.column : cell.column,
            m_flips & Qt::Vertical ? m_tiles.height() - 1 - cell.row : cell.row};
}

void Clip::paint(Edit &edit, Cell corner) const
{
    for (Cell cell; cell.row < m_tiles.height(); ++cell.row) {
        for (cell.column = 0; cell.column < m_tiles.width(); ++cell.column) {
            if (const Tile tile = m_tiles.at(cell); tile != hole)
                edit.paint(corner + cell, tile);
        }
    }
}

Edit Clip::pasted(Cell corner) const
{
    Edit edit;
    paint(edit, corner);
    edit.moves = [clip = *this, corner](Cell cell) {
        return clip.covers(cell - corner) ? std::nullopt : std::optional(cell);
    };
    if (!m_attachment.isEmpty())
        edit.attachment = {m_attachment, [clip = *this, corner](Cell cell) { return corner + clip.afterFlips(cell); }};
    return edit;
}

Edit Clip::moved(Cell from, Cell to) const
{
    Edit edit;
    for (Cell cell; cell.row < m_tiles.height(); ++cell.row) {
        for (cell.column = 0; cell.column < m_tiles.width(); ++cell.column) {
            if (covers(afterFlips(cell)))
                edit.paint(from + cell, emptyTile);
        }
    }
    paint(edit, to);
    edit.shiftsCells = true;
    edit.moves = [clip = *this, from, to](Cell cell) -> std::optional<Cell> {
        if (const Cell inPiece = clip.afterFlips(cell - from); clip.covers(inPiece))
            return to + inPiece;
        return clip.covers(cell - to) ? std::nullopt : std::optional(cell);
    };
    return edit;
}

} // namespace tw
