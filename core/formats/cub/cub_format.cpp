#include "core/formats/cub/cub_format.h"

#include "core/text/limits.h"

#include <QRegularExpression>

namespace tw {

namespace {

using Setting = CubFormat::Setting;
using SettingList = QList<Setting>;

/// A file with more lines of words than this is something else.
constexpr qsizetype mostSettings = 100;

Setting settingOn(const QString &content, int line)
{
    const QString trimmed = content.trimmed();
    const qsizetype length = std::ranges::find_if(trimmed, [](QChar each) { return each.isSpace(); }) - trimmed.begin();
    return {trimmed.left(length), trimmed.mid(length).trimmed(), line};
}

/// Tells the top row from a setting that we do not know. Its walls may be a project's own characters.
bool looksLikeRow(const Setting &line)
{
    static const QRegularExpression shortWord("^[A-Z]{1,2}$");
    static const QRegularExpression pathOrColour("[./,]");
    if (!line.value.isEmpty() && line.word.contains(shortWord))
        return false;
    const QString written = (line.word + line.value).left(limits::side).remove(' ');
    qsizetype likeTiles = 0;
    for (qsizetype index = 0; index < written.size(); ++index) {
        const QChar character = written[index];
        const bool repeats = index > 0 && character == written[index - 1];
        likeTiles += int(repeats || character.isDigit() || QStringView(u"NSEW").contains(character));
    }
    return 2 * likeTiles > written.size() && !line.value.contains(pathOrColour);
}

/// Spaces at the end are written only if the file has them, or if the grid would shrink without them.
RowWriter rowWriterFor(const Grid &after, bool hasPaddedRows = false)
{
    const bool isPadded = hasPaddedRows || after.content().right() + 1 < after.width();
    return [isPadded](const Grid &grid, int row) {
        return isPadded || grid.row(row).isEmpty() ? grid.paddedRow(row) : toString(grid.row(row));
    };
}

} // namespace

Level CubFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    SettingList settings;
    QList<TextPosition> origins;
    qsizetype rowCount = 0;
    int width = 0;
    for (int line = 0; line < text.lineCount() && settings.size() <= mostSettings && rowCount <= limits::side; ++line) {
        const QString content = text.line(line);
        const Setting setting = settingOn(content, line);
        if (setting.word.isEmpty()) {
            if (rowCount > 0 && origins.size() <= limits::side)
                origins.append({line, 0});
        } else if (isStandard(setting.word) || (rowCount == 0 && !looksLikeRow(setting))) {
            settings.append(setting);
        } else {
            origins.append({line, 0});
            rowCount = origins.size();
            width = std::max(width, sizeOf(content.toUcs4()));
        }
    }
    if (rowCount == 0 || settings.size() > mostSettings)
        return Level::refused(
            text, codes::notAMap,
            Message::tr("There is no map here. After the six settings come rows of “1” for walls and “0” for floor."));
    Level level = readRows(std::move(text), origins.first(rowCount), width, rowFromString, previous);
    level.formatData = settings;
    return level;
}

void CubFormat::check(const Level &level, Strictness, Diagnostics &found) const
{
    for (const QStringView word :
         QList(textureWords.begin(), textureWords.end()) + QList(colourWords.begin(), colourWords.end())) {
        if (!setting(level, word))
            found.add({codes::badHeader,
                       {},
                       Message::tr("The setting “%1” is missing. Add it above the rows.").arg(word.toString())});
    }
    for (int row = 0; row < level.grid.height(); ++row) {
        if (level.grid.row(row).isEmpty())
            found.add({codes::raggedRow.as(Severity::Error), level.placeOf({0, row}),
                       Message::tr("There is a blank line between the rows. Remove it.")});
    }
    checkPlainEncoding(level.text, found);
}

Result<Text> CubFormat::write(const Level &level, const Edit &edit) const
{
    // A blank line is no row at either end, so a row that is added there is a wall.
    Edit walled = edit;
    if (const Grid grid = edit.appliedTo(level.grid); edit.reshape) {
        for (const int row : {0, grid.height() - 1}) {
            if (grid.row(row).isEmpty())
                walled.spans.append({{0, row}, grid.width(), U'1'});
        }
    }
    const Grid after = walled.appliedTo(level.grid);
    Result<Text> text = writeRows(level, after, walled, rowWriterFor(after, level.hasPaddedRows()));
    for (const YamlChange &change : text ? edit.header : QList<YamlChange>()) {
        const QString word = std::get<QString>(change.path.first());
        if (const std::optional<Message> refusal = encodingRefusal(*text, change.value.value))
            return *refusal;
        const std::optional<Setting> old = setting(read(*text, &level), word);
        if (change.kind == YamlChange::Kind::Remove) {
            text->replace(old ? old->line : 0, int(old.has_value()), {});
            continue;
        }
        if (!old || old->value.isEmpty()) {
            text->replace(old ? old->line : 0, int(old.has_value()), {word + ' ' + change.value.value});
            continue;
        }
        QString line = text->line(old->line);
        text->setLine(old->line, line.replace(line.lastIndexOf(old->value), old->value.size(), change.value.value));
    }
    return unlessMisread(std::move(text), level, after);
}

Text CubFormat::compose(const Grid &grid) const
{
    QStringList lines{"NO ./textures/north.xpm",
                      "SO ./textures/south.xpm",
                      "WE ./textures/west.xpm",
                      "EA ./textures/east.xpm",
                      "",
                      "F 96,84,72",
                      "C 150,200,240",
                      ""};
    const RowWriter writeRow = rowWriterFor(grid);
    for (int row = 0; row < grid.height(); ++row)
        lines.append(writeRow(grid, row));
    return Text::fromLines(lines);
}

Text CubFormat::composeLike(const Grid &grid, const QList<Level> &models) const
{
    const Level &model = models.first();
    QStringList lines = model.text.lines(0, model.rowOrigins.first().line);
    const RowWriter writeRow = rowWriterFor(grid);
    for (int row = 0; row < grid.height(); ++row)
        lines.append(writeRow(grid, row));
    return Text::fromLines(lines);
}

std::optional<Setting> CubFormat::setting(const Level &level, QStringView word)
{
    const SettingList &settings = settingsOf(level);
    const auto found = std::ranges::find(settings, word, &Setting::word);
    return found == settings.end() ? std::nullopt : std::optional(*found);
}

const SettingList &CubFormat::settingsOf(const Level &level)
{
    static const SettingList none;
    const auto *settings = std::any_cast<SettingList>(&level.formatData);
    return settings ? *settings : none;
}

bool CubFormat::isStandard(QStringView word)
{
    return std::ranges::count(colourWords, word) + std::ranges::count(textureWords, word) > 0;
}

std::optional<quint32> CubFormat::colourOf(const QString &value)
{
    static const QRegularExpression three(R"(\A([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\z)");
    const QRegularExpressionMatch match = three.match(value);
    quint32 rgb = 0;
    for (int part = 1; part <= 3; ++part) {
        if (!match.hasMatch() || match.captured(part).toUInt() > 255)
            return std::nullopt;
        rgb = rgb << 8 | match.captured(part).toUInt();
    }
    return rgb;
}

} // namespace tw
