#include "core/catalog.h"

#include "core/formats/course/course_format.h"
#include "core/formats/rows/rows_format.h"
#include "core/games/maze/ghost/ghost_maze.h"
#include "core/games/maze/monster/monster_maze.h"
#include "core/games/platformer/platformer.h"
#include "core/games/top_down/adventure/adventure.h"
#include "core/games/top_down/grid/grid_game.h"
#include "core/text/spelling.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

namespace {

const QStringList &codeNames()
{
    static const QStringList names = [] {
        QList<Code> all(codes::shared.begin(), codes::shared.end());
        for (const Game *game : allGames())
            all += game->codes();
        QStringList list;
        std::ranges::transform(all, std::back_inserter(list), &Code::toString);
        return list;
    }();
    return names;
}

bool hasForeignSuffix(const QString &path)
{
    static const QSet<QString> suffixes = [] {
        const QStringList words =
            QString(
                "bak c cfg conf cpp cs css csv go h htm html ini ipynb java js json lua md orig py pyc pyw rs rst sh "
                "tex tmx toml ts xml yaml yml "
                "a aseprite bmp class dll exe flac gif ico jar jpeg jpg mp3 mp4 o ogg otf pdf png psd so svg tga ttf "
                "wav webp xcf xpm xpm42 zip")
                .split(' ');
        return QSet(words.begin(), words.end());
    }();
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

Game asVariant(Game game, const QString &variant)
{
    game.variant = variant;
    return game;
}

/// Without all that needs a header.
Game inOwnGrid(Game game)
{
    game.variant = "rows";
    game.schema.isOwnGrid = true;
    game.checks.writing = nullptr;
    game.campaign = {};
    game.properties.reset();
    game.links.reset();
    game.headerUpkeep.reset();
    game.foreignEntries = nullptr;
    return game;
}

/// The adventure writes its levels in the same way, and has tiles of the same characters.
Game toldFromAdventure(Game platformer)
{
    static constexpr Code ambiguousGame{"ambiguous-game", Severity::Warning};
    platformer.checks.codes.append(ambiguousGame);
    platformer.checks.level = [own = platformer.checks.level](const Map &map, Diagnostics &found) {
        own(map, found);
        if (!map.settings.namesGame && top_down::mayBeAdventure(map.level))
            found.add(
                {ambiguousGame,
                 {map.level.placeOf({}).text},
                 Message::tr("This is read as a platformer, but it may be an adventure that has lost its “P”. Put "
                             "that back, or write “game: platformer” in tilewright.yaml.")});
    };
    return platformer;
}

struct Catalog
{
    course::CourseFormat courseFormat;
    RowsFormat berFormat{"ber"};
    RowsFormat rowsFormat{"txt"};
    Game platformer = toldFromAdventure(platformer::gameIn(courseFormat));
    Game adventure = top_down::adventureIn(courseFormat);
    Game ber = top_down::berGameIn(berFormat);
    Game cub = top_down::cubGame();
    std::array<Game, 4> byProject{
        inOwnGrid(platformer::gameIn(rowsFormat)), inOwnGrid(top_down::adventureIn(rowsFormat)),
        inOwnGrid(top_down::gridGameIn(rowsFormat)), asVariant(top_down::gridGameIn(courseFormat), "course")};
};

const Catalog &catalog()
{
    static const Catalog one;
    return one;
}

const Game *gameClaimedBy(const ProjectClaim &claim)
{
    const Game *named = gameNamed(claim.game, claim.isRows);
    return named || !claim.isRows ? named : gameNamed(catalog().platformer.id, true);
}

/// By the file's suffix, or by its content if the suffix says nothing.
const Game &usualGameFor(const QString &path, const Text &text)
{
    // Plain ".txt" says less than the content does.
    if (const Game *bySuffix = gameWithSuffix(path); bySuffix && bySuffix != &mainGame())
        return *bySuffix;
    const auto byContent =
        std::ranges::find_if(games(), [&](const Game *game) { return game->format.recognises(text); });
    return byContent == games().end() ? mainGame() : **byContent;
}

} // namespace

const Game &mainGame()
{
    return catalog().platformer;
}

const QList<const Game *> &games()
{
    static const QList<const Game *> usual{&catalog().platformer, &catalog().adventure, &maze::ghostMaze(),
                                           &maze::monsterMaze(),  &catalog().ber,       &catalog().cub};
    return usual;
}

const QList<const Game *> &allGames()
{
    static const QList<const Game *> all = [] {
        QList<const Game *> list = games();
        for (const Game &game : catalog().byProject)
            list.append(&game);
        return list;
    }();
    return all;
}

const Game *gameWithKey(const QString &key)
{
    const auto game = std::ranges::find(allGames(), key, &Game::key);
    return game == allGames().end() ? nullptr : *game;
}

const Game *gameNamed(const QString &word, bool isOwnGrid)
{
    const Format *format = isOwnGrid ? static_cast<const Format *>(&catalog().rowsFormat) : &catalog().courseFormat;
    const auto game =
        std::ranges::find_if(allGames(), [&](const Game *each) { return each->id == word && &each->format == format; });
    return game == allGames().end() ? nullptr : *game;
}

const Game *gameOfProject(const QString &path, const LoadContext &context)
{
    return gameClaimedBy(ProjectClaim::on(path, context));
}

bool mayBeOwnGrid(const Map &refused)
{
    return refused.level.refusal && refused.level.refusal->code == codes::notAMap && !isNameOfOtherFile(refused.path)
        && refused.game == &mainGame() && RowsFormat::looksLikeGrid(refused.level.text);
}

const Game *gameWithSuffix(const QString &path)
{
    const auto game = std::ranges::find(games(), QFileInfo(path).suffix().toLower(), &Game::suffix);
    return game == games().end() ? nullptr : *game;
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
        return loadMap(usualGameFor(path, {}), path, context);
    return recogniseMap(std::move(*text), path, context);
}

Map recogniseMap(Text text, const QString &path, const LoadContext &context)
{
    const Game &game = usualGameFor(path, text);
    const ProjectClaim claim = ProjectClaim::on(path, context);
    const Game *claimed = gameClaimedBy(claim);
    // A file that says what it is, by its first lines or by its name, is not bare rows.
    if (claim.isRows && !game.format.recognises(text) && !isNameOfOtherFile(path)
        && (!path.isEmpty() || RowsFormat::looksLikeGrid(text)))
        return mapOf(*claimed, std::move(text), path, context);

    Map map{.game = &game, .level = game.format.read(std::move(text), nullptr)};
    if (&game == &catalog().platformer && claimed && !claim.isRows)
        map.game = claimed;
    else if (&game == &catalog().platformer && (claim.isRows || !claim.definedTiles.contains(U'P'))
             && top_down::looksLikeAdventure(map.level))
        map.game = &catalog().adventure;
    map = map.relocated(path, context);
    if (mayBeOwnGrid(map))
        map.level.refusal->message = map.level.refusal->message.then(
            Message::tr("If it is a level in characters of your own, open it in the editor or run “tilewright init”."));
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

bool mayBeMap(const QString &path, const LoadContext &context)
{
    if (isNameOfOtherFile(path))
        return ownerOfSideFile(path) != nullptr;
    if (gameWithSuffix(path) || ProjectClaim::on(path, context).isRows)
        return true;
    constexpr qint64 headBytes = 1024;
    const Text head = *Text::fromBytes(context.files.head(path, headBytes));
    return std::ranges::any_of(games(), [&](const Game *game) { return game->format.recognises(head); });
}

bool isKnownCode(const QString &name)
{
    return codeNames().contains(name);
}

QList<Diagnostic> projectMistakes(const Map &map)
{
    // A game that no project can change does not know the keys that are meant for the main one.
    // Nor does one that the project file is not about.
    const Game *described = gameOfProject({}, {map.files(), {.projectFile = map.settings.path}, map.context.cache});
    const Game *reader = described && described->id != map.game->id ? described : map.game;
    const Settings settings = reader == map.game && map.game->schema.isAdjustable()
        ? map.settings
        : loadSettings((reader->schema.isAdjustable() ? reader : &mainGame())->schema, map.path, map.context);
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
