#include "core/maze/monster/map_format.h"

#include "core/maze/codes.h"

#include <QRegularExpression>

namespace tw::maze {
namespace {

constexpr std::array fieldKeys{MapFormat::nameKey, MapFormat::codeKey, MapFormat::widthKey, MapFormat::heightKey};
constexpr int longestName = 8;
constexpr int originalSide = 20;
constexpr QChar dotCharacter = u'·';
/// What the DOS dot, byte FA, reads as. It is written back the same way.
constexpr QChar dosDot = u'ú';

bool isMazeRow(const QString &line)
{
    static const QRegularExpression onlyTiles(QString::fromUtf8("^[*·úOXx ]*$"));
    return line.contains(onlyTiles) || line.startsWith("**");
}

YamlNode readFields(const Text &text)
{
    YamlNode header;
    for (int line = 0; line < std::min(sizeOf(fieldKeys), text.lineCount()); ++line) {
        const QString content = text.line(line);
        const bool isRow =
            line < 2 ? content.contains('*') && isMazeRow(content) : content.contains('*') || isMazeRow(content);
        if (isRow)
            break;
        YamlNode field = YamlNode::scalar(content.trimmed());
        field.key = fieldKeys[size_t(line)].toString();
        field.begin = {line, 0};
        header.children.push_back(field);
    }
    return header;
}

std::optional<int> declaredSize(const YamlNode &header, QStringView key)
{
    const std::optional<int> value = header.find(key) ? header.find(key)->toInt() : std::nullopt;
    return value > 0 ? value : std::nullopt;
}

/// Sets one of the first lines, adding those before it that the file lacks.
void setField(Text &text, QStringView key, const QString &value, QSize size)
{
    const QStringList defaults{"Level", "00000001", QString::number(size.width()), QString::number(size.height())};
    const int index = int(std::ranges::find(fieldKeys, key) - fieldKeys.begin());
    const int present = sizeOf(readFields(text).children);
    if (index >= present)
        text.replace(present, 0, defaults.mid(present, (index < 2 ? 2 : 4) - present));
    if (text.line(index).trimmed() != value)
        text.setLine(index, value);
}

void setSizes(Text &text, QSize size)
{
    setField(text, MapFormat::widthKey, QString::number(size.width()), size);
    setField(text, MapFormat::heightKey, QString::number(size.height()), size);
}

QString rowWithDots(const Grid &grid, int row, const Text &text)
{
    const bool isDos = text.encoding() == Encoding::Windows1252
        && std::ranges::any_of(text.rawLines(), [](const QByteArray &line) { return line.contains('\xfa'); });
    return isDos ? grid.paddedRow(row).replace(dotCharacter, dosDot) : grid.paddedRow(row);
}

void checkSizes(const Level &level, Diagnostics &found)
{
    const Grid &grid = level.grid;
    const std::optional<int> width = declaredSize(level.header, MapFormat::widthKey);
    const std::optional<int> height = declaredSize(level.header, MapFormat::heightKey);
    if (level.header.find(MapFormat::widthKey) && (!width || !height)) {
        found.add({codes::badSize,
                   {{width ? 3 : 2, 0}},
                   Message::tr("Lines 3 and 4 must be the width and the height. To fit the rows, write %1 and %2.")
                       .arg(grid.width())
                       .arg(grid.height()),
                   Fix::Safe});
    } else if (width && *width < grid.width()) {
        found.add({codes::rowTooLong,
                   {{2, 0}},
                   Message::tr("The longest row has %1 cells but the width is %2. Raise the width to %1.")
                       .arg(grid.width())
                       .arg(*width),
                   Fix::Safe});
    } else if (height && *height != grid.height()) {
        found.add(
            {codes::rowCount,
             {{3, 0}},
             Message::tr("The maze has %n row(s) but the height is %1. Set the height to %n.", nullptr, grid.height())
                 .arg(*height),
             Fix::Safe});
    }
    for (int row = 0; row < grid.height() && width.value_or(grid.width()) == grid.width(); ++row) {
        if (const int length = sizeOf(level.text.line(level.rowOrigins[row].line)); length < grid.width()) {
            found.add({codes::raggedRow, level.placeOf({length, row}),
                       Message::tr(
                           "Row %1 has %n cell(s) but the maze is %2 wide. The rest is floor; pad the row with spaces.",
                           nullptr, length)
                           .arg(row)
                           .arg(grid.width()),
                       Fix::Safe});
        }
    }
    if (grid.width() > originalSide || grid.height() > originalSide)
        found.add(
            {codes::exceedsOriginal,
             {level.placeOf({}).text},
             Message::tr("The maze is %1 x %2, and the original program holds 20 x 20. It plays here all the same.")
                 .arg(grid.width())
                 .arg(grid.height())});
}

} // namespace

bool MapFormat::recognises(const Text &text) const
{
    return isCode(text.line(1).trimmed()) && (text.line(2).startsWith('*') || text.line(4).startsWith('*'));
}

Level MapFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    if (!previous)
        text.preferEncoding(Encoding::Windows1252);
    YamlNode header = readFields(text);
    const int first = sizeOf(header.children);
    const QSize declared(declaredSize(header, widthKey).value_or(0), declaredSize(header, heightKey).value_or(0));
    if (const std::optional<Message> refusal = sizeRefusal(declared))
        return Level::refused(text, codes::tooLarge, *refusal);

    // DOS editors end a file with Ctrl+Z.
    int end = text.lineCount();
    while (end > first + declared.height() && isBlank(text.line(end - 1).remove('\x1a')))
        --end;
    if (end == first || (declared.isEmpty() && !isCode(text.line(1).trimmed()) && !isMazeRow(text.line(first))))
        return Level::refused(
            text, codes::notAMap,
            Message::tr(
                "This is not a maze. A maze has a name, an 8-digit code, its width and height, and then its rows."));

    const auto readRow = [](QString line) { return rowFromString(line.replace(dosDot, dotCharacter).remove('\x1a')); };
    Level level = readRows(std::move(text), consecutiveRows(first, end - first), declared.width(), readRow, previous);
    level.header = std::move(header);
    return level;
}

void MapFormat::check(const Map &map, Diagnostics &found) const
{
    const QString name = field(map.level, nameKey);
    if (name.isEmpty())
        found.add({codes::badHeader, {}, Message::tr("The first line must be the level's name.")});
    else if (name.size() > longestName || name.contains(' '))
        found.add(
            {codes::exceedsOriginal,
             {},
             Message::tr("The original program holds a name of 8 characters with no spaces. It shows whole here.")});
    if (!isCode(field(map.level, codeKey)) && !name.isEmpty())
        found.add(
            {codes::badCode, {{1, 0}}, Message::tr("The second line must be the level's code: exactly 8 digits.")});
    checkSizes(map.level, found);
}

Text MapFormat::mend(const Map &map, Code code, std::optional<int> line) const
{
    Text text = map.level.text;
    if (code != codes::raggedRow) {
        setSizes(text, map.grid().size());
        return text;
    }
    for (const TextPosition origin : map.level.rowOrigins) {
        if (line.value_or(origin.line) == origin.line && text.line(origin.line).size() < map.grid().width())
            text.setLine(origin.line, text.line(origin.line).leftJustified(map.grid().width()));
    }
    return text;
}

Result<Text> MapFormat::write(const Level &level, const Edit &edit) const
{
    const Grid after = edit.appliedTo(level.grid);
    Result<Text> text =
        writeRows(level, after, edit, [&](const Grid &grid, int row) { return rowWithDots(grid, row, level.text); });
    if (!text)
        return text;
    const bool hasSizes = level.header.find(widthKey) != nullptr;
    if ((hasSizes && edit.reshape) || read(*text, &level).grid.size() != after.size())
        setSizes(*text, after.size());
    for (const YamlChange &change : edit.header) {
        if (const std::optional<Message> refusal = encodingRefusal(*text, change.value.value))
            return *refusal;
        setField(*text, std::get<QString>(change.path.first()), change.value.value, after.size());
    }
    return text;
}

Text MapFormat::compose(const Grid &grid) const
{
    QStringList rows;
    for (int row = 0; row < grid.height(); ++row)
        rows.append(grid.paddedRow(row));
    Text text = Text::fromLines(
        rows, canEncode(rows.join(' '), Encoding::Windows1252) ? Encoding::Windows1252 : Encoding::Utf8, u"\r\n");
    text.replace(0, 0, {"Level", "00000001", QString::number(grid.width()), QString::number(grid.height())});
    return text;
}

Text MapFormat::individualised(Text text, quint32 chance) const
{
    constexpr quint32 codeCount = 100'000'000;
    setField(text, codeKey, QString::number(chance % codeCount).rightJustified(8, '0'), {});
    return text;
}

QString MapFormat::field(const Level &level, QStringView key)
{
    const YamlNode *entry = level.header.find(key);
    return entry ? entry->value : QString();
}

bool MapFormat::isCode(const QString &text)
{
    static const QRegularExpression eightDigits(R"(\A[0-9]{8}\z)");
    return text.contains(eightDigits);
}

} // namespace tw::maze
