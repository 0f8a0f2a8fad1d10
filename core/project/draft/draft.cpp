#include "core/project/draft/draft.h"

#include "core/catalog.h"
#include "core/project/draft/art_guess.h"
#include "core/project/draft/dialect_guess.h"
#include "core/project/draft/grid_guess.h"
#include "core/project/draft/legend.h"
#include "core/project/draft/map_survey.h"
#include "core/project/draft/own_grids.h"
#include "core/project/folder.h"
#include "core/settings/arcade.h"
#include "core/settings/settings_edit.h"
#include "core/text/source/lexer.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace tw {

namespace {

using TileEntry = ProjectDraft::TileEntry;

bool isSourceOrLevel(const QString &path)
{
    return source::languageOf(path) || !isNameOfOtherFile(path);
}

class Drafter
{
public:
    Drafter(const QString &folder, const FileSystem &files)
        : m_folder(QDir(folder).absolutePath()), m_files(files),
          m_paths(FolderListing::of(m_folder.path(), files, isSourceOrLevel).files),
          m_source(readPythonSource(files, m_folder.path(), m_paths)),
          m_lines(readSourceLines(files, m_folder.path(), m_paths)), m_art(m_folder, files), m_guesser(m_source, m_art)
    {
    }

    ProjectDraft draft(const QString &sample, const Game *game)
    {
        MapSurvey survey(sample.isEmpty() ? m_paths : QStringList(), m_folder, m_files);
        if (std::ranges::none_of(survey.maps(), &MapSurvey::Entry::hasGrid)) {
            if (const OwnGrids own = OwnGrids::among(m_paths, m_folder, m_files, sample); !own.levels.isEmpty()) {
                draftOwnGrid(own, game);
                return m_draft;
            }
        }
        m_draft.type = survey.type();
        if (m_draft.type != mainType())
            m_draft.topLevel.append({"game", schema().game, Message::tr("its maps look like it")});
        guessFromSource();
        if (const std::optional<Guess> excluded = survey.exclude(m_source))
            m_draft.topLevel.append(*excluded);
        if (const std::optional<Guess> ignored = survey.sharedSlips())
            m_draft.topLevel.append(*ignored);
        m_draft.topLevel += guessDialect(survey);
        std::ranges::transform(survey.maps(), std::back_inserter(m_draft.levels), &MapSurvey::Entry::path);
        adjustStandardTiles(survey);
        addUndefinedTiles(survey);
        return m_draft;
    }

private:
    const SettingsSchema &schema() const { return m_draft.type.game->schema; }

    /// Things fall in a platformer. With no code to go by, a wall all round is a sign of a game seen from above.
    const Game *likelyGame(const GridGuess &guess) const
    {
        static const QRegularExpression falling("gravit|jump", QRegularExpression::CaseInsensitiveOption);
        const bool falls =
            std::ranges::any_of(m_lines, [](const SourceLine &line) { return line.code.contains(falling); });
        constexpr qsizetype fewestTellingLines = 100;
        const bool isSeenFromAbove = !falls && (guess.isWalled || m_lines.size() >= fewestTellingLines);
        return (isSeenFromAbove ? typeWithKey("grid/rows") : mainType()).game;
    }

    void draftOwnGrid(const OwnGrids &own, const Game *game)
    {
        const GridGuess guess = GridGuess::of(own.levels);
        const bool holdsNumbers = own.alphabet == Alphabet::Numbers;
        m_draft.type = {game ? game : likelyGame(guess), &ownGridFormat(own.alphabet)};
        m_draft.topLevel = {
            {"game", schema().game,
             game ? Message::tr("your choice") : Message::tr("a guess: or platformer, adventure, grid")},
            {"format", m_draft.type.format->name(),
             holdsNumbers ? Message::tr("the levels are rows of numbers")
                          : Message::tr("the levels are blocks of characters")},
            {"files", wordList(own.patterns).source(), Message::tr("where they were found")}};
        std::ranges::transform(own.levels, std::back_inserter(m_draft.levels), &StoredGrid::path);
        m_draft.lacksSpaces = !guess.hasSpaces;
        guessFromSource();

        QList<Tile> tiles = guess.tiles.mid(0, limits::tiles);
        if (holdsNumbers)
            std::ranges::sort(tiles);
        const QMap<Tile, TileClue> legend = readLegend(m_lines, tiles);
        const auto named =
            std::ranges::find_if(tiles, [&](Tile tile) { return isNameOfEmptyCell(legend.value(tile).name); });
        const std::optional<Tile> empty = named != tiles.end() && !guess.hasSpaces ? *named : guess.empty;
        const QMap<Tile, PictureName> numbered = m_art.numbered(tiles, empty.value_or(emptyTile), m_lines);
        for (const Tile tile : std::as_const(tiles)) {
            TileEntry entry = entryFor(tile, legend.value(tile), guess.habits.value(tile));
            if (entry.picture.isEmpty())
                entry.picture = numbered.value(tile);
            if (tile == empty)
                entry = {
                    .tile = tile, .name = entry.name, .behaviour = ProjectDraft::emptyCell.toString(), .isGuess = true};
            m_draft.tiles.append(entry);
        }
        settleGuesses();
    }

    void guessFromSource()
    {
        m_draft.hasSource = !m_lines.isEmpty();
        m_draft.importsArcade = importOfArcade(m_source) != nullptr;
        if (schema().cellSide) {
            m_draft.physics = guessPhysics(m_source, schema());
            guessArcade();
            // A figure that was not found is as much of a guess as one that was.
            m_draft.guessed.setFlag(Guessed::Physics, m_draft.hasSource);
        }
        guessCommand();
    }

    const SourceLine *lineWith(const QString &pattern) const
    {
        const QRegularExpression wanted(pattern);
        const auto line =
            std::ranges::find_if(m_source, [&](const SourceLine &each) { return each.code.contains(wanted); });
        return line == m_source.end() ? nullptr : &*line;
    }

    void guessArcade()
    {
        const SourceLine *import = importOfArcade(m_source);
        if (!import)
            return;
        const Message reason = Message::tr("%1 imports Arcade").arg(import->place());
        m_draft.topLevel.append({"art", "arcade", reason});
        m_draft.topLevel.append({"shapes", "arcade", reason});
        m_draft.physics.append({"carry", "arcade", reason});
    }

    void guessCommand()
    {
        if (!m_files.hasFile(m_folder.filePath("main.py")))
            return;
        QStringList words = pythonCommandIn(m_folder.path(), m_files) << "main.py";
        const SourceLine *arguments = lineWith(R"(\bsys\.argv\b|\bargparse\b)");
        if (arguments)
            words.append("{map}");
        m_draft.topLevel.append(
            {"command", wordList(words).source(),
             arguments ? Message::tr("%1 reads the arguments").arg(arguments->place()) : Message::verbatim("main.py")});
    }

    /// Whether the project file would take this picture without a mistake.
    bool isUsable(const QString &image) const
    {
        const QString path = m_folder.filePath(Settings::fileName);
        LoadContext trial{m_files, {.projectFile = path}};
        trial.files.overlay(path, Text::fromLines({"tiles: {x: {image: " + YamlValue::text(image).source() + "}}"}));
        return !image.isEmpty() && mapOf(m_draft.type, {}, {}, trial).settings.mistakes.isEmpty();
    }

    /// What the game's Python does with a character is the surest clue, and then what any code calls it.
    TileClue clueFor(Tile tile, TileClue fromLegend) const
    {
        const TileClue followed = isNumber(tile) ? TileClue() : m_guesser.clueFor(tile);
        fromLegend.image = m_art.resolve(fromLegend.image);
        TileClue clue = followed.name.isEmpty() && followed.image.isEmpty() ? fromLegend : followed;
        if (clue.image.isEmpty() && !clue.name.isEmpty() && !m_draft.importsArcade)
            clue.image = m_art.named(clue.name, schema());
        if (!isUsable(clue.image))
            clue.image.clear();
        return clue;
    }

    TileEntry entryFor(Tile tile, const TileClue &fromLegend, Habit habit) const
    {
        const TileClue clue = clueFor(tile, fromLegend);
        const Behaviour *likely = guessBehaviour(schema(), clue.name, habit);
        static const QRegularExpression ghost("ghost|boss|fant.me", QRegularExpression::CaseInsensitiveOption);
        if (!likely && schema().likelyBehaviourOf && (!isNameOfTile(clue.name) || clue.name.contains(ghost)))
            likely = schema().likelyBehaviourOf(tile);
        const Behaviour *behaviour = likely ? likely : schema().behaviourFor(Behaviour::Role::Unknown);
        return {tile, clue.name, behaviour->id, {clue.image}, clue.place, likely != nullptr};
    }

    /// A game has one start: a standard one, or else the likeliest of those that were guessed.
    void settleGuesses()
    {
        const QString start = schema().behaviourFor(Behaviour::Role::Start)->id;
        const auto isNamedStart = [&](const TileEntry &entry) {
            return entry.behaviour == start && !entry.name.isEmpty();
        };
        const bool hasNamedStart = std::ranges::any_of(m_draft.tiles, isNamedStart);
        bool hasStart = !m_draft.type.format->isOwnGrid();
        for (TileEntry &entry : m_draft.tiles) {
            if (entry.behaviour == start && (isNamedStart(entry) != hasNamedStart || std::exchange(hasStart, true))) {
                entry.behaviour = schema().behaviourFor(Behaviour::Role::Unknown)->id;
                entry.isGuess = false;
            }
        }
        const auto isInDoubt = [](const TileEntry &entry) {
            return !entry.place.isEmpty() || (entry.isGuess && entry.behaviour != ProjectDraft::emptyCell);
        };
        m_draft.guessed.setFlag(Guessed::Tiles, std::ranges::any_of(m_draft.tiles, isInDoubt));
    }

    PictureName pictureFor(const TileType &standard, TileClue &clue) const
    {
        if (clue.image.isEmpty() && standard.is(Behaviour::Role::Start))
            clue = m_guesser.clueForClass("Player");
        PictureName fromPack = schema().packArt.value(standard.tile);
        fromPack.file = m_art.resolve(fromPack.file);
        if (!fromPack.isEmpty())
            return fromPack;
        if (clue.image.isEmpty() && m_source.isEmpty())
            clue = {{}, m_art.named(standard.behaviour->id, schema())};
        const auto isUsual = [&](const QString &name) { return clue.image.endsWith(name + ".png"); };
        const bool isArcadeArt =
            isArcadeName(clue.image) && std::ranges::any_of(schema().arcadeArt.value(standard.tile), isUsual);
        return {!isArcadeArt && isUsable(clue.image) ? clue.image : QString()};
    }

    void adjustStandardTiles(const MapSurvey &survey)
    {
        for (const TileType &standard : schema().tiles.rows) {
            TileClue clue = m_guesser.clueFor(standard.tile);
            TileEntry entry{.tile = standard.tile, .picture = pictureFor(standard, clue)};
            entry.place = entry.picture.isEmpty() ? QString() : clue.place;
            entry.standsAnywhere = std::ranges::any_of(
                survey.maps(), [&](const MapSurvey::Entry &map) { return map.onOtherGround.contains(standard.tile); });
            if (!entry.picture.isEmpty() || entry.standsAnywhere)
                m_draft.tiles.append(entry);
        }
    }

    void addUndefinedTiles(const MapSurvey &survey)
    {
        constexpr int mostUnknownTiles = 60;
        QMap<Tile, bool> undefined;
        for (const MapSurvey::Entry &map : survey.maps()) {
            // Where the rows are not told from the rest, the letters of a sentence may have been read as tiles.
            const bool isSure =
                !map.slips.contains(codes::rowCount.toString()) && !map.slips.contains(codes::badSize.toString());
            for (const Tile tile : map.tiles) {
                // An invisible character is a slip of the keyboard, which must stay a mistake.
                if (!schema().tiles.find(tile) && QChar::isPrint(tile) && !QChar::isSpace(tile)
                    && undefined.size() < mostUnknownTiles)
                    undefined[tile] |= isSure;
            }
        }
        const QMap<Tile, TileClue> legend =
            m_source.isEmpty() ? readLegend(m_lines, undefined.keys()) : QMap<Tile, TileClue>();
        for (const auto &[tile, isSure] : undefined.asKeyValueRange()) {
            if (const TileEntry entry = entryFor(tile, legend.value(tile), Habit::None);
                isSure || !entry.place.isEmpty())
                m_draft.tiles.append(entry);
        }
        settleGuesses();
    }

    QDir m_folder;
    FileSystem m_files;
    QStringList m_paths;
    PythonSource m_source;
    QList<SourceLine> m_lines; ///< in any language
    ArtGuesser m_art;
    TileGuesser m_guesser;
    ProjectDraft m_draft;
};

} // namespace

QString interpreterIn(const QString &folder, const FileSystem &files)
{
    const QDir root(folder);
    for (const QString &environment : virtualEnvironmentNames()) {
        for (const QString &python : {environment + "/bin/python", environment + "/Scripts/python.exe"}) {
            if (files.hasFile(root.filePath(python)))
                return python;
        }
    }
    return QSysInfo::productType() == u"windows" ? "python" : "python3";
}

QStringList pythonCommandIn(const QString &folder, const FileSystem &files)
{
    if (files.hasFile(QDir(folder).filePath("uv.lock")))
        return {"uv", "run"};
    return {interpreterIn(folder, files)};
}

void ProjectDraft::keepChoicesOf(const ProjectDraft &other)
{
    for (TileEntry &entry : tiles) {
        const auto old = std::ranges::find(other.tiles, entry.tile, &TileEntry::tile);
        if (old == other.tiles.end())
            continue;
        entry.picture = old->picture;
        const bool isKnown = old->behaviour == emptyCell
            || std::ranges::count(type.game->schema.behaviours, old->behaviour, &Behaviour::id) > 0;
        if (isKnown && !old->isGuess) {
            entry.behaviour = old->behaviour;
            entry.isGuess = false;
        }
    }
}

ProjectDraft ProjectDraft::of(const QString &folder, const FileSystem &files, const QString &sample, const Game *game)
{
    return Drafter(folder, files).draft(sample, game);
}

bool ProjectDraft::hasFindings() const
{
    const auto saysMore = [](const Guess &guess) { return guess.key != u"game"; };
    return !levels.isEmpty() && (guessed || !tiles.isEmpty() || std::ranges::any_of(topLevel, saysMore));
}

} // namespace tw
