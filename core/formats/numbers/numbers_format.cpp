#include "core/formats/numbers/numbers_format.h"

#include "core/level/number_style.h"
#include "core/level/size_line.h"
#include "core/text/whole_number.h"

#include <QMap>

namespace tw {

namespace {

/// In UTF-8, perhaps with its line end.
QByteArray bytesOfLine(const Text &text, int index)
{
    return isUtf16(text.encoding()) ? text.line(index).toUtf8() : text.rawLines().value(index);
}

/// Calls `visit(range)` for each field. Between two commas there is one even if it is empty.
template <class Visitor>
void forEachField(QByteArrayView line, Visitor visit)
{
    // A spreadsheet may put each number in quotes.
    const auto isSpace = [](char byte) { return uchar(byte) <= ' ' || byte == '"'; };
    const auto isMark = [](char byte) { return byte == ',' || byte == ';'; };
    const int size = sizeOf(line);
    bool wantsField = true;
    for (int at = 0; at < size; ++at) {
        if (isMark(line[at])) {
            if (std::exchange(wantsField, true))
                visit(ByteRange{at, at});
        } else if (!isSpace(line[at])) {
            const int begin = at;
            while (at + 1 < size && !isSpace(line[at + 1]) && !isMark(line[at + 1]))
                ++at;
            visit(ByteRange{begin, at + 1});
            wantsField = false;
        }
    }
}

std::vector<ByteRange> fieldsOf(QByteArrayView line)
{
    std::vector<ByteRange> fields;
    forEachField(line, [&](ByteRange field) { fields.push_back(field); });
    return fields;
}

class NumberSpelling final : public CellSpelling
{
public:
    Range rangeOf(const Text &text, TextPosition origin, int column) const override
    {
        const std::vector<ByteRange> fields = fieldsOf(bytesOfLine(text, origin.line));
        if (column >= sizeOf(fields))
            return {{origin.line, fields.empty() ? 0 : fields.back().end}};
        return {{origin.line, fields[size_t(column)].begin}, fields[size_t(column)].size()};
    }

    int columnAt(const Text &text, TextPosition origin, TextPosition place) const override
    {
        const std::vector<ByteRange> fields = fieldsOf(bytesOfLine(text, origin.line));
        return int(std::ranges::upper_bound(fields, place.column, {}, &ByteRange::begin) - fields.begin()) - 1;
    }

    int cellCount(const Text &text, TextPosition origin) const override
    {
        int count = 0;
        forEachField(bytesOfLine(text, origin.line), [&](ByteRange) { ++count; });
        return count;
    }
};

/// A line that is mostly numbers.
struct NumberLine
{
    int index = 0;
    Row tiles{};
    int fields = 0;
    std::optional<ByteRange> firstBad{};
};

using Block = QList<NumberLine>;

NumberLine readLine(const Text &text, int index)
{
    const QByteArray bytes = bytesOfLine(text, index);
    NumberLine line{index};
    std::vector<Tile> tiles(size_t(std::min(sizeOf(bytes) / 2, limits::side) + 1));
    size_t count = 0;
    forEachField(bytes, [&](ByteRange field) {
        ++line.fields;
        const bool isDigit = field.size() == 1 && uchar(bytes[field.begin] - '0') < 10;
        const std::optional<int> number = isDigit ? bytes[field.begin] - '0' : wholeNumberOf(field.in(bytes));
        if (!number)
            line.firstBad = line.firstBad.value_or(field);
        else if (count < tiles.size())
            tiles[count++] = numberTile(*number);
    });
    line.tiles = Row(tiles.begin(), tiles.begin() + qsizetype(count));
    return line;
}

qint64 weightOf(const Block &block)
{
    return std::transform_reduce(block.begin(), block.end(), qint64(0), std::plus(), std::mem_fn(&NumberLine::fields));
}

/// The run of lines that has the most numbers. It may stop early once that is past the limits.
Block largestBlockOf(const Text &text, const Level *previous)
{
    Block largest;
    Block current;
    Block spaced; // some programs put a blank line after each row
    bool areAllSpaced = true;
    qint64 fields = 0;
    const auto endBlock = [&] {
        areAllSpaced &= current.size() <= 1;
        spaced += areAllSpaced ? current : Block();
        if (weightOf(current) > weightOf(largest))
            largest = current;
        current.clear();
    };
    const int firstKnown = previous ? previous->rowOrigins.value(0).line : 0;
    for (int index = 0;
         index < text.lineCount() && fields <= limits::cells && current.size() <= 2 * qsizetype(limits::side);
         ++index) {
        const int row = index - firstKnown;
        const bool isKnown = previous && previous->rowOrigins.value(row, {-1}).line == index
            && previous->text.rawLines()[index].constData() == text.rawLines()[index].constData();
        const NumberLine line = isKnown ? NumberLine{index, previous->grid.row(row), sizeOf(previous->grid.row(row))}
                                        : readLine(text, index);
        fields += line.tiles.size();
        if (line.fields > 0 && (2 * line.tiles.size() > line.fields || line.tiles.size() > limits::side))
            current.append(line);
        else
            endBlock();
    }
    endBlock();
    return areAllSpaced ? spaced : largest;
}

/// Takes off the much shorter lines above and below the rows, which say other things.
void trimToRows(Block &block, const Text &text)
{
    QMap<int, qint64> weights;
    for (const NumberLine &line : std::as_const(block))
        weights[line.fields] += line.fields;
    const int usual = std::max_element(weights.cbegin(), weights.cend()).key();
    const auto isShort = [&](const NumberLine &line) { return 2 * line.fields <= usual; };
    while (isShort(block.last()))
        block.removeLast();
    if (block.first().fields != usual && statesSize(text.line(block.first().index), {usual, sizeOf(block) - 1}))
        block.removeFirst();
    while (isShort(block.first()))
        block.removeFirst();
}

NumberStyle styleOf(const Level &level)
{
    NumberStyle style(NumberStyle::Medium::Data);
    for (const TextPosition origin : level.rowOrigins.mid(0, NumberStyle::rowsSampled)) {
        const QByteArray line = bytesOfLine(level.text, origin.line);
        style.learn(line, fieldsOf(line));
    }
    return style;
}

QString rewriteLine(const QString &model, const Row &tiles, const NumberStyle &style)
{
    const QByteArray bytes = model.toUtf8();
    return QString::fromUtf8(style.rewrite(bytes, {0, sizeOf(bytes)}, fieldsOf(bytes), tiles));
}

} // namespace

Level NumbersFormat::read(Text text, const Level *previous) const
{
    static const auto spelling = std::make_shared<const NumberSpelling>();
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    Block block = largestBlockOf(text, previous);
    if (block.isEmpty())
        return Level::refused(text, codes::notAMap, Message::tr("The file has no rows of whole numbers."));
    trimToRows(block, text);

    QList<Row> rows;
    QList<TextPosition> origins;
    int width = 0;
    for (const NumberLine &line : std::as_const(block)) {
        width = std::max(width, line.fields);
        if (const std::optional<Message> refusal = sizeRefusal({width, sizeOf(block)}))
            return Level::refused(text, codes::tooLarge, *refusal, {line.index, 0});
        if (const std::optional<ByteRange> bad = line.firstBad)
            return Level::refused(text, codes::badCell, describeBadNumber(bad->in(bytesOfLine(text, line.index))),
                                  {line.index, bad->begin});
        rows.append(line.tiles);
        origins.append({line.index, 0});
    }
    return {.text = std::move(text), .grid = {width, rows}, .rowOrigins = origins, .spelling = spelling};
}

Result<Text> NumbersFormat::write(const Level &level, const Edit &edit) const
{
    Grid after = edit.appliedTo(level.grid);
    fillGaps(after, numberTile(0));
    const NumberStyle style = styleOf(level);
    Result<Text> text = writeRows(level, after, edit, [&](const Grid &grid, int row) {
        const int model = &grid == &after ? edit.modelRowOf(row, level.grid.height()) : row;
        return rewriteLine(level.text.line(level.rowOrigins[model].line), grid.row(row), style);
    });
    if (!text)
        return text;
    followResize(*text, level.rowOrigins.first().line, level.grid.size(), after.size());
    if (const Level back = read(*text, &level); back.refusal || back.grid != after)
        return Message::tr("At that size, the rows could not be told from the other lines of the file.");
    return text;
}

Text NumbersFormat::compose(const Grid &grid) const
{
    return composeLike(grid, {read(Text::fromLines({"0,0"}), nullptr)});
}

Text NumbersFormat::composeLike(const Grid &grid, const QList<Level> &models) const
{
    const Level &model = models.first();
    const NumberStyle style = styleOf(model);
    const int firstRow = model.rowOrigins.value(0).line;
    QStringList lines = model.text.lines(0, firstRow);
    for (int index = 0; index < grid.height(); ++index) {
        Row row = grid.row(index);
        row.resize(grid.width(), emptyTile);
        lines.append(rewriteLine(model.text.line(firstRow), row, style));
    }
    Text text = Text::fromLines(lines);
    followResize(text, firstRow, model.grid.size(), grid.size());
    return text;
}

} // namespace tw
