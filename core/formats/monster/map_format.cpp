#include "core/formats/monster/map_format.h"

#include <QRegularExpression>

namespace tw {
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

/// Where the lines above the rows are.
struct Fields
{
    QList<int> lines;      ///< in the order of fieldKeys, as far as the file has them
    QList<int> strayLines; ///< blank ones before or among them

    static Fields of(const Text &text);

    int end() const { return lines.isEmpty() ? 0 : lines.last() + 1; }
    static int indexOf(QStringView key) { return int(std::ranges::find(fieldKeys, key) - fieldKeys.begin()); }
    int lineOf(QStringView key) const { return lines.value(indexOf(key), -1); }
};

/// Whether the blank lines from `line` on, in the place of field `index`, only hold that field back.
bool fieldFollows(const Text &text, int line, int index)
{
    static const QRegularExpression number(R"(^\s*\d+\s*$)");
    const auto nextFilled = [&](int from) {
        while (from < text.lineCount() && isBlank(text.line(from)))
            ++from;
        return from;
    };
    const int next = nextFilled(line);
    if (index >= 2)
        return text.line(next).contains(number);
    return MapFormat::isCode(text.line(index == 0 ? nextFilled(next + 1) : next).trimmed());
}

Fields Fields::of(const Text &text)
{
    Fields fields;
    for (int line = 0; line < text.lineCount() && fields.lines.size() < sizeOf(fieldKeys); ++line) {
        const int index = sizeOf(fields.lines);
        if (isBlank(text.line(line)) && fieldFollows(text, line, index)) {
            while (isBlank(text.line(line)))
                fields.strayLines.append(line++);
        }
        const QString content = text.line(line);
        if (index < 2 ? content.contains('*') && isMazeRow(content) : content.contains('*') || isMazeRow(content))
            break;
        fields.lines.append(line);
    }
    return fields;
}

std::optional<int> declaredSize(const Text &text, const Fields &fields, QStringView key)
{
    bool isNumber = false;
    const qint64 value = text.line(fields.lineOf(key)).toLongLong(&isNumber);
    return isNumber && value > 0 ? std::optional(int(std::min<qint64>(value, INT_MAX))) : std::nullopt;
}

/// Sets one of the first lines, adding those before it that the file lacks.
void setField(Text &text, QStringView key, const QString &value, QSize size)
{
    const QStringList defaults{"Level", "00000001", QString::number(size.width()), QString::number(size.height())};
    const int index = Fields::indexOf(key);
    if (const Fields fields = Fields::of(text); index >= fields.lines.size())
        text.replace(fields.end(), 0, defaults.mid(fields.lines.size(), (index < 2 ? 2 : 4) - fields.lines.size()));
    const int line = Fields::of(text).lineOf(key);
    if (line >= 0 && text.line(line).trimmed() != value)
        text.setLine(line, value);
}

/// Other programs' files end in ".map" too, and a fix would ruin them.
bool isSurelyAMaze(const Text &text, const Fields &fields, int end)
{
    if (MapFormat::isCode(text.line(fields.lineOf(MapFormat::codeKey)).trimmed()))
        return true;
    constexpr int linesSampled = 200;
    const auto isTile = [](QChar character) { return QStringView(u"*·úOXx").contains(character); };
    const QString sample = text.lines(fields.end(), std::min(end - fields.end(), linesSampled)).join(' ').remove(' ');
    return 4 * std::ranges::count_if(sample, isTile) > 3 * sample.size();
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

void checkSizes(const Level &level, const Fields &fields, Diagnostics &found)
{
    const Grid &grid = level.grid;
    const std::optional<int> width = declaredSize(level.text, fields, MapFormat::widthKey);
    const std::optional<int> height = declaredSize(level.text, fields, MapFormat::heightKey);
    const int widthLine = fields.lineOf(MapFormat::widthKey);
    const int heightLine = std::max(fields.lineOf(MapFormat::heightKey), widthLine + 1);
    const auto fitSizes = [size = grid.size()](Text &text) { setSizes(text, size); };
    if (widthLine >= 0 && (!width || !height)) {
        found.add({codes::badSize,
                   {{width ? heightLine : widthLine, 0}},
                   Message::tr("Lines 3 and 4 must be the width and the height. To fit the rows, write %1 and %2.")
                       .arg(grid.width())
                       .arg(grid.height()),
                   Fix::Safe},
                  fitSizes);
    } else if (width && *width < grid.width()) {
        found.add({codes::rowTooLong,
                   {{widthLine, 0}},
                   Message::tr("The longest row has %1 cells but the width is %2. Raise the width to %1.")
                       .arg(grid.width())
                       .arg(*width),
                   Fix::Safe},
                  fitSizes);
    } else if (height && *height != grid.height()) {
        found.add(
            {codes::rowCount,
             {{heightLine, 0}},
             Message::tr("The maze has %n row(s) but the height is %1. Set the height to %n.", nullptr, grid.height())
                 .arg(*height),
             Fix::Safe},
            fitSizes);
    }
    for (int row = 0; row < grid.height() && width.value_or(grid.width()) == grid.width(); ++row) {
        if (const int length = sizeOf(level.text.line(level.rowOrigins[row].line)); length < grid.width()) {
            found.add({codes::raggedRow, level.placeOf({length, row}),
                       Message::tr(
                           "Row %1 has %n cell(s) but the maze is %2 wide. The rest is floor; pad the row with spaces.",
                           nullptr, length)
                           .arg(row)
                           .arg(grid.width()),
                       Fix::Safe},
                      [line = level.rowOrigins[row].line, wanted = grid.width()](Text &text) {
                          text.setLine(line, text.line(line).leftJustified(wanted));
                      });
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
    const Fields fields = Fields::of(text);
    return isCode(text.line(fields.lineOf(codeKey)).trimmed()) && text.line(fields.end()).startsWith('*');
}

Level MapFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    if (!previous)
        text.preferEncoding(Encoding::Windows1252);
    const Fields fields = Fields::of(text);
    const int first = fields.end();
    const QSize declared(declaredSize(text, fields, widthKey).value_or(0),
                         declaredSize(text, fields, heightKey).value_or(0));

    // DOS editors end a file with Ctrl+Z.
    int end = text.lineCount();
    while (end - first > declared.height() && isBlank(text.line(end - 1).remove('\x1a')))
        --end;
    if (end == first || !isSurelyAMaze(text, fields, end))
        return Level::refused(
            text, codes::notAMap,
            Message::tr(
                "This is not a maze. A maze has a name, an 8-digit code, its width and height, and then its rows."));

    if (const std::optional<Message> refusal = sizeRefusal(declared)) {
        const Message reading = Message::tr("Line %1 is read as the width, and line %2 as the height.")
                                    .arg(fields.lineOf(widthKey) + 1)
                                    .arg(fields.lineOf(widthKey) + 2);
        return Level::refused(text, codes::tooLarge, refusal->then(reading), {fields.lineOf(widthKey), 0});
    }

    const auto readRow = [](QString line) { return rowFromString(line.replace(dosDot, dotCharacter).remove('\x1a')); };
    return readRows(std::move(text), consecutiveRows({first, 0}, end - first), declared.width(), readRow, previous);
}

void MapFormat::check(const Level &level, Strictness, Diagnostics &found) const
{
    const Fields fields = Fields::of(level.text);
    for (const int line : fields.strayLines)
        found.add(
            {codes::badHeader.as(Severity::Warning),
             {{line, 0}},
             Message::tr("This blank line is passed over here, but the original program counts lines. Remove it."),
             Fix::Safe},
            [line](Text &text) { text.replace(line, 1, {}); });

    const QString name = field(level, nameKey);
    if (name.isEmpty())
        found.add({codes::badHeader, {}, Message::tr("The first line must be the level's name.")});
    else if (name.size() > longestName || name.contains(' '))
        found.add(
            {codes::exceedsOriginal,
             {},
             Message::tr("The original program holds a name of 8 characters with no spaces. It shows whole here.")});
    if (!isCode(field(level, codeKey)) && !name.isEmpty())
        found.add({codes::badCode,
                   {{std::max(fields.lineOf(codeKey), 1), 0}},
                   Message::tr("The second line must be the level's code: exactly 8 digits.")});
    checkSizes(level, fields, found);
}

Result<Text> MapFormat::write(const Level &level, const Edit &edit) const
{
    const Grid after = edit.appliedTo(level.grid);
    Result<Text> text =
        writeRows(level, after, edit, [&](const Grid &grid, int row) { return rowWithDots(grid, row, level.text); });
    if (!text)
        return text;
    const bool hasSizes = Fields::of(level.text).lineOf(widthKey) >= 0;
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
    return level.text.line(Fields::of(level.text).lineOf(key)).trimmed();
}

bool MapFormat::isCode(const QString &text)
{
    static const QRegularExpression eightDigits(R"(\A[0-9]{8}\z)");
    return text.contains(eightDigits);
}

} // namespace tw
