#include "core/catalog.h"

#include "core/games/maze/ghost/ghost_maze.h"
#include "core/games/maze/monster/monster_maze.h"
#include "core/games/platformer/platformer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

namespace {

bool hasForeignSuffix(const QString &path)
{
    static const QStringList suffixes =
        QString("bak c cfg conf cpp cs css csv go h htm html ini ipynb java js json lua md orig png py pyc pyw rs rst "
                "sh tex tmx toml ts wav xml yaml yml")
            .split(' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace

const QList<const Game *> &games()
{
    static const QList<const Game *> all{&platformer::game(), &maze::ghostMaze(), &maze::monsterMaze()};
    return all;
}

const Game *gameWithId(const QString &id)
{
    const auto game = std::ranges::find(games(), id, &Game::id);
    return game == games().end() ? nullptr : *game;
}

const Game *gameWithSuffix(const QString &path)
{
    const auto game = std::ranges::find(games(), QFileInfo(path).suffix().toLower(), &Game::suffix);
    return game == games().end() ? nullptr : *game;
}

const Game &gameFor(const QString &path, const Text &text)
{
    const Game *bySuffix = gameWithSuffix(path);
    // Plain ".txt" says less than the content does.
    if (bySuffix && bySuffix != games().first())
        return *bySuffix;
    const auto byContent =
        std::ranges::find_if(games(), [&](const Game *game) { return game->format.recognises(text); });
    return byContent == games().end() ? *games().first() : **byContent;
}

const Game *ownerOfSideFile(const QString &path)
{
    const auto owner = std::ranges::find_if(
        games(), [&](const Game *game) { return game->sideFiles && game->sideFiles->kindOf(path); });
    return owner == games().end() ? nullptr : *owner;
}

Result<Map> openMap(const QString &path, const Files &files)
{
    auto text = files.read(path);
    if (!text)
        return loadMap(gameFor(path, {}), path, files);
    return recogniseMap(std::move(*text), path, files);
}

Map recogniseMap(Text text, const QString &path, const Files &files)
{
    const Game &game = gameFor(path, text);
    Map map = mapOf(game, std::move(text), path, files);
    if (!map.level.refusal && hasForeignSuffix(path) && !game.format.recognises(map.level.text)
        && countOf(diagnose(map), Severity::Error) > 0)
        map.level = Level::refused(
            map.level.text, codes::notAMap,
            Message::tr("This is a “.%1” file, not a map, even if it quotes one.").arg(QFileInfo(path).suffix()));
    return map;
}

bool mayBeMap(const QString &path)
{
    static const QRegularExpression otherText(R"(^(requirements|constraints|CMakeLists|LICEN[CS]E|README|robots)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QFileInfo info(path);
    if (info.fileName().contains(otherText) || info.fileName().endsWith('~') || hasForeignSuffix(path))
        return false;
    if (gameWithSuffix(path))
        return true;
    constexpr qint64 headBytes = 1024;
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const Text head = *Text::fromBytes(file.read(headBytes));
    return std::ranges::any_of(games(), [&](const Game *game) { return game->format.recognises(head); });
}

bool isKnownCode(const QString &name)
{
    const auto isNamed = [&](Code code) { return code.toString() == name; };
    return std::ranges::any_of(codes::shared, isNamed)
        || std::ranges::any_of(games(), [&](const Game *game) { return std::ranges::any_of(game->codes, isNamed); });
}

QList<Diagnostic> projectMistakes(const Settings &settings)
{
    QList<Diagnostic> mistakes = settings.mistakes;
    for (auto code = settings.ignored.begin(); code != settings.ignored.end(); ++code) {
        if (!isKnownCode(code.key()))
            mistakes.append(
                {codes::badProject, {*code}, Message::tr("“%1” is not the code of any problem.").arg(code.key())});
    }
    const TileSet standard = games().first()->rules.tileSet({});
    for (const auto &[character, tile] : settings.tiles.asKeyValueRange()) {
        if (standard.find(character) && !tile.like && tile.role == CustomTile::Role::Unstated && !tile.isOnlyAPicture())
            mistakes.append(
                {codes::badProject.as(Severity::Warning),
                 {tile.place},
                 Message::tr("With a name alone, %1 is no longer “%2” but a decoration. Add “like: %3” to keep "
                             "what it does, or “is: decoration” if that is meant.")
                     .arg(describeCharacter(character))
                     .arg(standard.nameOf(character))
                     .arg(YamlValue::text(toString(character)).source())});
        if (tile.like && !standard.find(*tile.like))
            mistakes.append({codes::badProject,
                             {tile.likePlace},
                             Message::tr("“like” must name a standard tile, and %1 is not one.")
                                 .arg(describeCharacter(*tile.like))});
    }
    return mistakes;
}

} // namespace tw
