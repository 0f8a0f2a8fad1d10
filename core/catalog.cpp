#include "core/catalog.h"

#include "core/games/maze/ghost/ghost_maze.h"
#include "core/games/maze/monster/monster_maze.h"
#include "core/games/platformer/platformer.h"
#include "core/text/spelling.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

namespace {

const QStringList &codeNames()
{
    static const QStringList names = [] {
        QList<Code> all(codes::shared.begin(), codes::shared.end());
        for (const Game *game : games())
            all += game->codes();
        QStringList list;
        std::ranges::transform(all, std::back_inserter(list), &Code::toString);
        return list;
    }();
    return names;
}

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

Result<Map> openMap(const QString &path, const LoadContext &context)
{
    auto text = context.files.read(path);
    if (!text)
        return loadMap(gameFor(path, {}), path, context);
    return recogniseMap(std::move(*text), path, context);
}

Map recogniseMap(Text text, const QString &path, const LoadContext &context)
{
    const Game &game = gameFor(path, text);
    Map map = mapOf(game, std::move(text), path, context);
    if (!map.level.refusal && hasForeignSuffix(path) && !game.format.recognises(map.level.text)
        && countOf(diagnose(map), Severity::Error) > 0)
        map.level = Level::refused(
            map.level.text, codes::notAMap,
            Message::tr("This is a “.%1” file, not a map, even if it quotes one.").arg(QFileInfo(path).suffix()));
    return map;
}

bool isNameOfOtherFile(const QString &path)
{
    static const QRegularExpression otherText(R"(^(requirements|constraints|CMakeLists|LICEN[CS]E|README|robots)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).fileName();
    return name.contains(otherText) || name.endsWith('~') || hasForeignSuffix(path) || ownerOfSideFile(path);
}

bool mayBeMap(const QString &path, const FileSystem &files)
{
    if (isNameOfOtherFile(path))
        return ownerOfSideFile(path) != nullptr;
    if (gameWithSuffix(path))
        return true;
    constexpr qint64 headBytes = 1024;
    const Text head = *Text::fromBytes(files.head(path, headBytes));
    return std::ranges::any_of(games(), [&](const Game *game) { return game->format.recognises(head); });
}

bool isKnownCode(const QString &name)
{
    return codeNames().contains(name);
}

QList<Diagnostic> projectMistakes(const Map &map)
{
    // A game that no project can change does not know the keys that are meant for the main one.
    const Settings settings =
        map.game->schema.isAdjustable() ? map.settings : loadSettings(games().first()->schema, map.path, map.context);
    QList<Diagnostic> mistakes = settings.mistakes;
    for (auto code = settings.ignored.begin(); code != settings.ignored.end(); ++code) {
        if (!isKnownCode(code.key()))
            mistakes.append({codes::badProject,
                             {*code},
                             Message::tr("“%1” is not the code of any problem.")
                                 .arg(code.key())
                                 .then(didYouMean(code.key(), codeNames()))});
    }
    return mistakes;
}

} // namespace tw
