#include "core/catalog.h"

#include "core/maze/ghost/ghost_maze.h"
#include "core/maze/monster/monster_maze.h"
#include "core/platformer/platformer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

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
    const Game &game = gameFor(path, *text);
    return mapOf(game, std::move(*text), path, files);
}

bool mayBeMap(const QString &path)
{
    static const QRegularExpression otherText(R"(^(requirements|constraints|CMakeLists|LICEN[CS]E|README|robots)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QStringList otherSuffixes{"py",  "pyc",  "md",    "rst", "yaml", "yml", "toml", "json",
                                           "tmx", "html", "ipynb", "bak", "orig", "png", "wav"};
    const QFileInfo info(path);
    if (info.fileName().contains(otherText) || info.fileName().endsWith('~')
        || otherSuffixes.contains(info.suffix(), Qt::CaseInsensitive))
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
    for (const CustomTile &tile : settings.tiles) {
        if (tile.like && !standard.find(*tile.like))
            mistakes.append({codes::badProject,
                             {tile.likePlace},
                             Message::tr("“like” must name a standard tile, and %1 is not one.")
                                 .arg(describeCharacter(*tile.like))});
    }
    return mistakes;
}

} // namespace tw
