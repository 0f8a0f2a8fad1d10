#include "core/formats/lay/lay_format.h"

#include <QRegularExpression>

namespace tw {
namespace {

constexpr QChar explicitFloor = u'_';

int writtenLength(const Text &text, int line)
{
    return sizeOf(text.line(line).trimmed().toUcs4());
}

/// Floor at either end is written out, since a loader strips spaces.
QString rowSource(const Grid &grid, int row, int width)
{
    QString line = toString(grid.row(row)) + QString(std::max(width - sizeOf(grid.row(row)), 0), explicitFloor);
    for (qsizetype i = 0; i < line.size() && line[i] == ' '; ++i)
        line[i] = explicitFloor;
    return line;
}

/// Some files write all of their floor out, and not only at the ends of rows.
QChar innerFloorOf(const Level &level)
{
    constexpr int rowsSampled = 200;
    static const QRegularExpression innerFloor("[^_]_+[^_]");
    bool isExplicit = false;
    for (const TextPosition row : level.rowOrigins.mid(0, rowsSampled)) {
        const QString line = level.text.line(row.line).trimmed();
        if (line.contains(' '))
            return u' ';
        isExplicit = isExplicit || line.contains(innerFloor);
    }
    return isExplicit ? explicitFloor : u' ';
}

/// Other programs' files end in ".lay" too, and a fix would ruin them.
bool isSurelyALayout(const Text &text, const QList<TextPosition> &rows)
{
    constexpr int rowsSampled = 200;
    constexpr int columnsSampled = 2000;
    const auto isTile = [](QChar character) { return QStringView(u"%.oPG1234_").contains(character); };
    QString sample;
    for (const TextPosition row : rows.mid(0, rowsSampled))
        sample += text.line(row.line).left(columnsSampled).remove(' ');
    return 3 * std::ranges::count_if(sample, isTile) > 2 * sample.size();
}

} // namespace

bool LayFormat::recognises(const Text &text) const
{
    static const QRegularExpression layoutRow(R"(^\s*[%_][%.oPG1-4_ ]*$)");
    return text.line(0).contains(layoutRow) && text.line(1).contains(layoutRow) && text.line(2).contains(layoutRow);
}

Level LayFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    QList<TextPosition> origins;
    for (int line = 0; line < text.lineCount() && origins.size() <= limits::side; ++line) {
        const QString content = text.line(line);
        if (const QStringView stripped = QStringView(content).trimmed(); !stripped.isEmpty())
            origins.append({line, int(stripped.data() - content.constData())});
    }
    if (!isSurelyALayout(text, origins))
        return Level::refused(text, codes::notAMap,
                              Message::tr("This is not a maze. A layout is rows of “%” for walls and “.” for dots, "
                                          "with a “P” for the player."));
    const int width = writtenLength(text, origins.first().line);
    const auto readRow = [](const QString &line) { return rowFromString(line.trimmed().replace(explicitFloor, ' ')); };
    return readRows(std::move(text), std::move(origins), width, readRow, previous);
}

void LayFormat::check(const Level &level, Strictness, Diagnostics &found) const
{
    const int width = playedWidth(level);
    for (int row = 1; row < level.grid.height(); ++row) {
        const int length = writtenLength(level.text, level.rowOrigins[row].line);
        if (length == width)
            continue;
        const Message what =
            Message::tr("Row %1 has %n cell(s) but the first row has %2.", nullptr, length).arg(row).arg(width);
        const Message wayOut = length < width
            ? Message::tr(
                  "The rest is floor here, but Berkeley's own loader fails on a short row. End it with “%”, or with "
                  "“_” for floor: an open end makes a tunnel, on which Berkeley's game fails too.")
            : Message::tr("The extra cells are cut in play; remove them, or lengthen the other rows.");
        found.add({codes::raggedRow, level.placeOf({std::min(length, width), row}), what.then(wayOut),
                   length < width ? Fix::Safe : Fix::None},
                  [line = level.rowOrigins[row].line, grid = level.grid, row, width](Text &text) {
                      text.setLine(line, rowSource(grid, row, width));
                  });
    }
    checkPlainEncoding(level.text, found);
}

Result<Text> LayFormat::write(const Level &level, const Edit &edit) const
{
    const int width = playedWidth(level);
    const TextPosition origin = level.rowOrigins.value(0);
    const QString indent = level.text.line(origin.line).left(origin.column);
    const QChar floor = innerFloorOf(level);
    return writeRows(level, edit.appliedTo(level.grid), edit, [&](const Grid &grid, int row) {
        return indent + rowSource(grid, row, edit.reshape ? grid.width() : width).replace(' ', floor);
    });
}

Text LayFormat::compose(const Grid &grid) const
{
    QStringList lines;
    for (int row = 0; row < grid.height(); ++row)
        lines.append(rowSource(grid, row, grid.width()));
    return Text::fromLines(lines);
}

int LayFormat::playedWidth(const Level &level)
{
    return level.rowOrigins.isEmpty()
        ? 0
        : std::min(writtenLength(level.text, level.rowOrigins.first().line), level.grid.width());
}

} // namespace tw
