#include "core/catalog.h"

#include "core/files/address.h"
#include "core/formats/course/course_format.h"
#include "core/formats/cub/cub_format.h"
#include "core/formats/lay/lay_format.h"
#include "core/formats/literal/literal_format.h"
#include "core/formats/monster/map_format.h"
#include "core/formats/numbers/numbers_format.h"
#include "core/formats/rows/rows_format.h"
#include "core/games/maze/ghost/ghost_maze.h"
#include "core/games/maze/monster/monster_maze.h"
#include "core/games/platformer/platformer.h"
#include "core/games/top_down/adventure/adventure.h"
#include "core/games/top_down/cub/cub_game.h"
#include "core/games/top_down/grid/grid_game.h"
#include "core/settings/project_claim.h"
#include "core/stored_grids.h"
#include "core/text/spelling.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

namespace {

const QStringList &codeNames()
{
    static const QStringList names = [] {
        QList<Code> all(codes::shared.begin(), codes::shared.end());
        all.append(codes::gameRejects);
        for (const auto [game, format] : allTypes())
            all += format->codes() + game->checks.codes;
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
                "bak c cfg conf cpp cs css go h htm html ini ipynb java js json lua md orig py pyc pyw rs rst sh "
                "tex tmx toml ts xml yaml yml "
                "a aseprite bmp class dll exe flac gif ico jar jpeg jpg mp3 mp4 o ogg otf pdf png psd so svg tga ttf "
                "wav webp xcf xpm xpm42 zip")
                .split(' ');
        return QSet(words.begin(), words.end());
    }();
    return suffixes.contains(QFileInfo(path).suffix().toLower()) || source::languageOf(path);
}

QStringList topLevelKeysOf(const SettingsSchema &schema)
{
    QStringList keys;
    for (const ParameterGroup &group : schema.groups) {
        if (group.key.isEmpty())
            std::ranges::transform(group.parameters, std::back_inserter(keys), &Parameter::key);
        else
            keys.append(group.key);
    }
    return keys;
}

/// The adventure writes its levels in the same way, and has tiles of the same characters.
Game toldFromAdventure(Game platformer)
{
    static constexpr Code ambiguousGame{"ambiguous-game", Severity::Warning};
    platformer.checks.codes.append(ambiguousGame);
    platformer.checks.level = [own = platformer.checks.level](const Map &map, Diagnostics &found) {
        own(map, found);
        if (!map.settings.namesGame && map.format->hasHeader() && top_down::mayBeAdventure(map.level))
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
    RowsFormat rowsFormat;
    NumbersFormat numbersFormat;
    LiteralFormat rowsLiteral{Alphabet::Characters};
    LiteralFormat numbersLiteral{Alphabet::Numbers};
    BerFormat berFormat;
    CubFormat cubFormat;
    LayFormat layFormat;
    MapFormat mapFormat;

    Game platformer = toldFromAdventure(platformer::game());
    Game adventure = top_down::adventure();
    Game grid = top_down::gridGame();
    Game ber = top_down::berGame();
    Game cub = top_down::cubGame();

    QList<const Game *> nameable{&platformer, &adventure, &grid};
    QList<MapType> standard{
        {&platformer, &courseFormat},       {&adventure, &courseFormat}, {&maze::ghostMaze(), &layFormat},
        {&maze::monsterMaze(), &mapFormat}, {&ber, &berFormat},          {&cub, &cubFormat}};
    QList<MapType> all = standard;

    Catalog()
    {
        ProjectVocabulary vocabulary{
            .formats = {courseFormat.name(), rowsFormat.name(), numbersFormat.name(), cubFormat.name()},
            .formatKeys = topLevelKeysOf(cub.schema)};
        for (const Game *game : std::as_const(nameable)) {
            vocabulary.games.append(game->schema.game);
            vocabulary.gameKeys += topLevelKeysOf(game->schema);
            for (const Format *format : std::initializer_list<const Format *>{
                     &courseFormat, &rowsFormat, &numbersFormat, &rowsLiteral, &numbersLiteral}) {
                if (!all.contains(MapType{game, format}))
                    all.append({game, format});
            }
        }
        for (Game *game : {&platformer, &adventure, &grid, &ber, &cub})
            game->schema.vocabulary = vocabulary;
    }
};

const Catalog &catalog()
{
    static const Catalog one;
    return one;
}

MapType typeClaimedBy(const ProjectClaim &claim, const QString &path)
{
    const auto named = std::ranges::find(nameableGames(), claim.game, &Game::id);
    const bool isNamed = named != nameableGames().end();
    if (claim.ownGrid)
        return {isNamed ? *named : mainType().game, &ownGridFormat(*claim.ownGrid, path)};
    return isNamed ? MapType{*named, &catalog().courseFormat} : MapType();
}

template <class Predicate>
MapType firstOf(const QList<MapType> &types, Predicate matches)
{
    const auto found = std::ranges::find_if(types, matches);
    return found == types.end() ? MapType() : *found;
}

MapType typeRecognising(const Text &text)
{
    return firstOf(standardTypes(), [&](MapType type) { return type.format->recognises(text); });
}

/// By the file's suffix, or by its content if the suffix says nothing.
MapType usualTypeFor(const QString &path, const Text &text)
{
    // Plain ".txt" says less than the content does.
    if (const MapType bySuffix = typeWithSuffix(path); bySuffix && bySuffix != mainType())
        return bySuffix;
    const MapType byContent = typeRecognising(text);
    return byContent ? byContent : mainType();
}

/// Whether the project's claim holds for a file of this name and content.
bool isOwnGrid(const ProjectClaim &claim, const Text &text, const QString &path, const Format &usual)
{
    if (!claim.ownGrid || isLiteralPath(path))
        return claim.ownGrid.has_value();
    if (isNameOfOtherFile(path))
        return false;
    // A file that says what it is, by its first lines, is no bare grid.
    if (claim.ownGrid == Alphabet::Numbers)
        return !mainType().format->recognises(text);
    return !usual.recognises(text) && (!path.isEmpty() || RowsFormat::looksLikeGrid(text));
}

} // namespace

MapType mainType()
{
    return standardTypes().first();
}

const QList<MapType> &standardTypes()
{
    return catalog().standard;
}

const QList<const Game *> &nameableGames()
{
    return catalog().nameable;
}

const Format &ownGridFormat(Alphabet alphabet, const QString &path)
{
    if (isLiteralPath(path))
        return alphabet == Alphabet::Numbers ? catalog().numbersLiteral : catalog().rowsLiteral;
    if (alphabet == Alphabet::Numbers)
        return catalog().numbersFormat;
    return catalog().rowsFormat;
}

const QList<MapType> &allTypes()
{
    return catalog().all;
}

QString keyOf(MapType type)
{
    // The first standard type with each id has that id as its key. The others add their format.
    const MapType first = firstOf(standardTypes(), [&](MapType each) { return each.game->id == type.game->id; });
    return type == first ? type.game->id : type.game->id + '/' + type.format->name();
}

MapType typeWithKey(const QString &key)
{
    return firstOf(allTypes(), [&](MapType type) { return keyOf(type) == key; });
}

MapType typeWithSuffix(const QString &path)
{
    const QString suffix = QFileInfo(fileOf(path)).suffix().toLower();
    return firstOf(standardTypes(), [&](MapType type) { return type.format->suffix() == suffix; });
}

MapType typeOfProject(const QString &path, const LoadContext &context)
{
    return typeClaimedBy(ProjectClaim::on(path, context), path);
}

bool mayBeOwnGrid(const Map &refused)
{
    if (!refused.level.refusal || refused.level.refusal->code != codes::notAMap || refused.format->isOwnGrid())
        return false;
    return !findStoredGrids(refused.path, refused.level.text).isEmpty();
}

const Game *ownerOfSideFile(const QString &path)
{
    const auto keepsIt = [&](MapType type) { return type.game->sideFiles && type.game->sideFiles->kindOf(path); };
    return firstOf(standardTypes(), keepsIt).game;
}

Result<Map> openMap(const QString &path, const LoadContext &context)
{
    auto text = context.files.read(path);
    if (!text)
        return loadMap(usualTypeFor(path, {}), path, context);
    return recogniseMap(std::move(*text), path, context);
}

Map recogniseMap(Text text, const QString &path, const LoadContext &context)
{
    const MapType usual = usualTypeFor(path, text);
    const ProjectClaim claim = ProjectClaim::on(path, context);
    const MapType claimed = typeClaimedBy(claim, path);
    if (isOwnGrid(claim, text, path, *usual.format))
        return mapOf(claimed, std::move(text), path, context);
    if (Address::of(path)) {
        const Message why = Message::tr("Nothing in a program is a level unless “files” in tilewright.yaml names it.");
        return Map{.game = usual.game, .format = usual.format, .level = Level::refused(text, codes::notAMap, why)}
            .relocated(path, context);
    }

    Map map{.game = usual.game, .format = usual.format, .level = usual.format->read(std::move(text), nullptr)};
    if (usual == mainType() && claimed && !claim.ownGrid)
        map.game = claimed.game;
    else if (usual == mainType() && (claim.ownGrid || !claim.definedTiles.contains(U'P'))
             && top_down::looksLikeAdventure(map.level))
        map.game = &catalog().adventure;
    map = map.relocated(path, context);
    if (!map.level.refusal && hasForeignSuffix(path) && !map.format->recognises(map.level.text)
        && countOf(diagnose(map), Severity::Error) > 0)
        map.level = Level::refused(
            map.level.text, codes::notAMap,
            Message::tr("This is a “.%1” file, not a map, even if it quotes one.").arg(QFileInfo(path).suffix()));
    if (mayBeOwnGrid(map))
        map.level.refusal->message = Message::tr("This looks like a level of a game that has not been set up. Open it "
                                                 "in the editor, or run “tilewright init”.");
    return map;
}

bool isNameOfOtherFile(const QString &path)
{
    static const QRegularExpression otherText(R"(^(requirements|constraints|CMakeLists|LICEN[CS]E|README|robots)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (Address::of(path))
        return false;
    const QString name = QFileInfo(path).fileName();
    return name.contains(otherText) || name.endsWith('~') || hasForeignSuffix(path) || ownerOfSideFile(path);
}

bool mayBeMap(const QString &path, const LoadContext &context)
{
    if (Address::of(path))
        return ProjectClaim::on(path, context).ownGrid.has_value();
    if (isNameOfOtherFile(path))
        return ownerOfSideFile(path) || (isLiteralPath(path) && claimedLiteralsIn(path, context).contains(path));
    if (typeWithSuffix(path) || ProjectClaim::on(path, context).ownGrid)
        return true;
    constexpr qint64 headBytes = 1024;
    return bool(typeRecognising(*Text::fromBytes(context.files.head(path, headBytes))));
}

bool isKnownCode(const QString &name)
{
    return codeNames().contains(name);
}

QList<Diagnostic> projectMistakes(const Map &map)
{
    // The file is judged by the game that it describes, since another would not know all of its keys.
    const MapType described = typeOfProject({}, {map.files(), {.projectFile = map.settings.path}, map.context.cache});
    MapType reader = described && described.game->id != map.game->id ? described : map.type();
    if (!reader.game->schema.isAdjustable())
        reader = mainType();
    const Settings settings = reader == map.type() ? map.settings : mapOf(reader, {}, map.path, map.context).settings;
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
