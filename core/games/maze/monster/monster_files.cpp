#include "core/games/maze/monster/monster_files.h"

#include "core/files/paths.h"
#include "core/formats/monster/map_format.h"
#include "core/games/maze/codes.h"
#include "core/games/maze/monster/monster_maze.h"
#include "core/games/maze/monster/options.h"
#include "core/text/diff.h"

#include <QDir>
#include <QRegularExpression>

namespace tw::maze {
namespace {

constexpr std::array<QStringView, 3> sideFileNames{u"nivo.map", u"options.map", u"score.map"};
constexpr int originalLevels = 50;
constexpr int originalNameLength = 8;

/// A line with no DOS end-of-file mark and no spaces around it.
QString cleanLine(const Text &text, int line)
{
    return text.line(line).remove('\x1a').trimmed();
}

/// The index of the "." line, or the number of lines.
int endOfCampaign(const Text &campaign)
{
    int line = 0;
    while (line < campaign.lineCount() && cleanLine(campaign, line) != u".")
        ++line;
    return line;
}

/// `text`, or a new DOS file if it is empty, with its lines made `lines`.
Text withLines(Text text, const QStringList &lines)
{
    text.preferEncoding(Encoding::Windows1252);
    if (!canEncode(lines.join(' '), text.encoding()))
        text = text.asUtf8();
    if (text.lineCount() == 0)
        return Text::fromLines(lines, text.encoding(), u"\r\n");
    rewriteLines(text, text.lines(), lines);
    return text;
}

std::pair<QString, QString> keyAndValue(const QString &line)
{
    return {line.section('=', 0, 0).trimmed().toLower(), line.section('=', 1).trimmed()};
}

std::optional<Score> parseScore(const QString &line)
{
    static const QRegularExpression nameAndPoints(R"(^(?:(.*\S)\s+)?(\d{1,9})$)");
    const QRegularExpressionMatch match = nameAndPoints.match(line);
    return match.hasMatch() ? std::optional(Score{match.captured(1), match.captured(2).toInt()}) : std::nullopt;
}

void checkCampaign(const QString &folder, const Text &text, const FileSystem &files, Diagnostics &found)
{
    constexpr int mostLevelsRead = 2000;
    CaselessFolder beside(files, folder);
    QHash<QString, QString> codeOwners;
    int count = 0;
    for (int line = 0, end = endOfCampaign(text); line < end && count < mostLevelsRead; ++line) {
        const QString name = cleanLine(text, line);
        const Place place{{line, 0}};
        if (name.isEmpty())
            continue;
        if (++count == originalLevels + 1)
            found.add({codes::exceedsOriginal, place,
                       Message::tr("The original program holds 50 levels. They all play here.")});
        if (QFileInfo(name).completeBaseName().size() > originalNameLength)
            found.add(
                {codes::exceedsOriginal, place,
                 Message::tr("The original program holds file names of 8 letters. This one works here all the same.")});

        const std::optional<QString> path = beside.find(name);
        static const MapFormat format;
        const Result<Map> map = path
            ? loadMap({&monsterMaze(), &format}, *path, {files})
            : Message::tr("There is no file “%1” in this folder. Check its name, or remove the line.").arg(name);
        if (!map || map->level.refusal) {
            found.add({codes::missingLevel, place, map ? map->level.refusal->message : map.failure()});
            continue;
        }
        const QString code = MapFormat::field(map->level, MapFormat::codeKey);
        if (codeOwners.contains(code) && MapFormat::isCode(code))
            found.add({codes::duplicateCode, place,
                       Message::tr("%1 has the code %2, as %3 does. Give each level its own.")
                           .arg(name)
                           .arg(code)
                           .arg(codeOwners[code])});
        else
            codeOwners.insert(code, name);
    }
    if (count == 0)
        found.add(
            {codes::missingLevel, {}, Message::tr("The campaign has no levels. Write one file name on each line.")});
}

std::optional<Message> optionMistake(const QString &line)
{
    const auto [key, value] = keyAndValue(line);
    if (!line.contains('='))
        return Message::tr("This line is not of the form “key = value”.");
    const auto option = std::ranges::find(options::all(), key, &Option::key);
    if (option == options::all().end() && key != options::sound)
        return std::nullopt;
    const int most = key == options::sound ? 1 : option->most;
    bool isNumber = false;
    if (const int number = value.toInt(&isNumber); isNumber && number >= 0 && number <= most)
        return std::nullopt;
    return Message::tr("“%1” must be a whole number from 0 to %2.").arg(key).arg(most);
}

} // namespace

std::optional<SideFiles::Kind> MonsterFiles::kindOf(const QString &path) const
{
    const auto name = std::ranges::find(sideFileNames, QFileInfo(path).fileName().toLower());
    return name == sideFileNames.end() ? std::nullopt : std::optional(Kind(name - sideFileNames.begin()));
}

QString MonsterFiles::pathIn(const QString &folder, Kind kind, const FileSystem &files) const
{
    return CaselessFolder(files, folder).pathOf(sideFileNames[size_t(kind)].toString());
}

QList<Diagnostic> MonsterFiles::check(const QString &path, const Text &text, const FileSystem &files) const
{
    Diagnostics found;
    if (kindOf(path) == Kind::Campaign) {
        checkCampaign(QFileInfo(path).path(), text, files, found);
        return found.sorted();
    }
    const bool isOptions = kindOf(path) == Kind::Options;
    const std::optional<Message> clash = isOptions ? options::conflict(preferences(text).options) : std::nullopt;
    if (clash)
        found.add({codes::badOption, {}, *clash});
    for (int line = 0; line < text.lineCount(); ++line) {
        const QString content = cleanLine(text, line);
        if (content.isEmpty())
            continue;
        if (const std::optional<Message> mistake = isOptions ? optionMistake(content) : std::nullopt)
            found.add({codes::badOption, {{line, 0}}, *mistake});
        else if (!isOptions && !parseScore(content))
            found.add(
                {codes::badScore, {{line, 0}}, Message::tr("This line is not a name followed by a number of points.")});
    }
    return found.sorted();
}

QStringList MonsterFiles::levels(const Text &campaign) const
{
    QStringList names;
    for (int line = 0, end = endOfCampaign(campaign); line < end; ++line)
        names.append(cleanLine(campaign, line));
    names.removeAll(QString());
    return names;
}

Result<Text> MonsterFiles::withLevels(const Text &campaign, const QStringList &levels) const
{
    if (std::ranges::any_of(levels, [&](const QString &name) { return kindOf(name) || name.contains('\n'); }))
        return Message::tr("A campaign can list only level files.");
    return withLines(campaign, levels + QStringList{"."} + campaign.lines().mid(endOfCampaign(campaign) + 1));
}

Preferences MonsterFiles::preferences(const Text &options) const
{
    Preferences read;
    for (int line = 0; line < options.lineCount(); ++line) {
        const auto [key, value] = keyAndValue(cleanLine(options, line));
        if (optionMistake(cleanLine(options, line)))
            continue;
        if (key == options::playerName)
            read.playerName = value;
        else if (key == options::sound)
            read.hasSound = value.toInt() != 0;
        else if (std::ranges::count(options::all(), key, &Option::key) > 0)
            read.options.insert(key, value.toInt());
    }
    return read;
}

Text MonsterFiles::withPreferences(const Text &options, const Preferences &preferences) const
{
    QMap<QString, QString> values{{options::sound, QString::number(int(preferences.hasSound))},
                                  {options::playerName, preferences.playerName.simplified()}};
    for (const Option &option : options::all())
        values.insert(option.key, QString::number(options::valueOf(preferences.options, option.key)));

    QStringList lines = options.lines();
    QMap<QString, QString> unwritten = values;
    for (QString &line : lines) {
        const auto [key, value] = keyAndValue(line);
        if (values.contains(key) && value != values[key])
            line = key + " = " + values[key];
        unwritten.remove(key);
    }
    lines.removeIf([](const QString &line) { return !line.contains('=') && !isBlank(line); });
    for (auto entry = unwritten.cbegin(); entry != unwritten.cend(); ++entry)
        lines.append(entry.key() + " = " + entry.value());
    return withLines(options, lines);
}

Scores MonsterFiles::scores(const Text &scores) const
{
    Scores read;
    for (int line = 0; line < scores.lineCount(); ++line) {
        if (const std::optional<Score> score = parseScore(cleanLine(scores, line)))
            read.append(*score);
    }
    std::ranges::stable_sort(read, std::greater(), &Score::points);
    return read.mid(0, scoresKept);
}

Text MonsterFiles::scoreFile(const Scores &scores) const
{
    QStringList lines;
    for (const Score &score : scores)
        lines.append(score.name.simplified() + ' ' + QString::number(score.points));
    return withLines({}, lines);
}

} // namespace tw::maze
