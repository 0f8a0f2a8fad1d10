#include "core/project/draft/draft.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/files/picture_file.h"
#include "core/game/checks/common_checks.h"
#include "core/project/draft/grid_guess.h"
#include "core/project/folder.h"
#include "core/project/order/file_patterns.h"
#include "core/settings/arcade.h"
#include "core/settings/settings_edit.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace tw {

namespace {

struct MapSummary
{
    MapType type;
    QString folder; ///< from the project's
    QList<Tile> tiles;
    QStringList slips; ///< the codes of the problems that a fix would remove
    bool isBroken = false;
};

bool isSourceOrLevel(const QString &path)
{
    return path.endsWith(".py") || !isNameOfOtherFile(path);
}

class Drafter
{
public:
    Drafter(const QString &folder, const FileSystem &files)
        : m_folder(QDir(folder).absolutePath()), m_files(files),
          m_paths(FolderListing::of(m_folder.path(), files, isSourceOrLevel).files),
          m_source(readPythonSource(files, m_folder.path(), m_paths))
    {
    }

    ProjectDraft draft()
    {
        QList<MapSummary> maps = readMaps();
        if (const QStringList grids = maps.isEmpty() ? findOwnGrids(m_paths) : QStringList(); !grids.isEmpty())
            return draftOwnGrid(grids, nullptr);

        // A project file describes one game: the one with the most levels.
        m_draft.type = *std::ranges::max_element(
            standardTypes(), {}, [&](MapType type) { return std::ranges::count(maps, type, &MapSummary::type); });
        maps.removeIf([this](const MapSummary &map) { return map.type != m_draft.type; });
        if (m_draft.type != mainType())
            m_draft.topLevel.append({"game", schema().game, Message::tr("its maps look like it")});
        guessFromSource();
        excludeBrokenFolders(maps);
        ignoreSharedSlips(maps);
        guessTiles(maps);
        return m_draft;
    }

    /// The sample, and the files like it beside it.
    QStringList gridsLike(const QString &sample) const
    {
        QStringList neighbours = m_paths;
        neighbours.removeIf([&](const QString &path) {
            const QFileInfo file(path);
            return path == sample || file.path() != QFileInfo(sample).path()
                || file.suffix() != QFileInfo(sample).suffix();
        });
        return findOwnGrids(neighbours) << sample;
    }

    /// With no `game`, it guesses that too.
    ProjectDraft draftOwnGrid(const QStringList &grids, const Game *game)
    {
        QList<Text> samples;
        for (const QString &path : grids) {
            if (const auto text = m_files.read(path))
                samples.append(*text);
        }
        const QStringList globs = patternsMatching(grids, filesUnlike(grids, samples), m_folder.path());
        const GridGuess guess = GridGuess::of(samples);
        m_draft.type = {game ? game : guess.game, &rowsFormat()};
        m_draft.topLevel = {
            {"game", schema().game,
             game ? Message::tr("your choice") : Message::tr("a guess: or platformer, adventure, grid")},
            {"format", "rows", Message::tr("the levels are blocks of characters")},
            {"files", wordList(globs).source(), Message::tr("where they were found")}};
        if (guess.empty != emptyTile)
            m_draft.topLevel.append({"empty", YamlValue::text(toString(guess.empty)).source(),
                                     Message::tr("a guess: it fills most of the room")});
        m_draft.lacksEmpty = guess.empty == emptyTile && !guess.hasSpaces;
        guessFromSource();
        addUndefinedTiles(TileGuesser(m_source, pictures()), guess.tiles, {});
        return m_draft;
    }

private:
    static constexpr qint64 mostMapBytes = qint64(8) << 20;

    const SettingsSchema &schema() const { return m_draft.type.game->schema; }

    /// The files that a pattern for the grids must not catch. A level may be too small or too varied to have been
    /// taken for a grid, so one is no such file if it is written in their characters.
    QStringList filesUnlike(const QStringList &grids, const QList<Text> &samples) const
    {
        constexpr qint64 headBytes = 4096;
        QSet<QChar> known{u' ', u'\r', u'\n'};
        for (const Text &sample : samples) {
            for (const QChar character : sample.lines().join(QString()))
                known.insert(character);
        }
        const QSet<QString> found(grids.begin(), grids.end());
        QStringList others;
        for (const QString &path : m_paths) {
            if (found.contains(path) || isNameOfOtherFile(path))
                continue;
            const QString head = QString::fromUtf8(m_files.head(path, headBytes));
            const auto foreign = std::ranges::count_if(head, [&](QChar each) { return !known.contains(each); });
            if (10 * foreign >= head.size())
                others.append(path);
        }
        return others;
    }

    QStringList findOwnGrids(const QStringList &paths) const
    {
        qint64 bytesLeft = mostMapBytes;
        QStringList grids;
        for (const QString &path : paths) {
            if (isNameOfOtherFile(path) || m_files.sizeOf(path) > bytesLeft / 8)
                continue;
            bytesLeft -= m_files.sizeOf(path);
            if (const Result<Map> map = openMap(path, {m_files, {.projectFile = QString()}}); map && mayBeOwnGrid(*map))
                grids.append(path);
        }
        return grids;
    }

    void guessFromSource()
    {
        m_draft.hasSource = !m_source.isEmpty();
        m_draft.importsArcade = importOfArcade(m_source) != nullptr;
        if (!schema().groups.isEmpty()) {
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

    QList<MapSummary> readMaps() const
    {
        qint64 bytesLeft = mostMapBytes;
        QList<MapSummary> maps;
        for (const QString &path : m_paths) {
            if (!typeWithSuffix(path) || !mayBeMap(path, {m_files}) || m_files.sizeOf(path) > bytesLeft)
                continue;
            bytesLeft -= m_files.sizeOf(path);
            const Result<Map> map = openMap(path, {m_files, {.projectFile = QString()}});
            if (!map || !map->game->schema.isAdjustable() || isPlainlyOther(*map))
                continue;
            MapSummary summary{
                map->type(), QFileInfo(m_folder.relativeFilePath(path)).path(), countTiles(map->grid()).keys(), {}};
            for (const Diagnostic &diagnostic : diagnose(*map)) {
                summary.isBroken |= diagnostic.isError();
                if (diagnostic.fix != Fix::None)
                    summary.slips.append(diagnostic.code.toString());
            }
            maps.append(summary);
        }
        return maps;
    }

    /// Only a folder's name tells maps that are broken on purpose from levels that need work.
    void excludeBrokenFolders(QList<MapSummary> &maps)
    {
        static const QRegularExpression broken(R"(invalid|broken|wrong|error|erreur|corrupt|(^|[/_-])bad)",
                                               QRegularExpression::CaseInsensitiveOption);
        QStringList folders;
        for (const MapSummary &map : std::as_const(maps)) {
            if (!map.isBroken)
                continue;
            // The topmost folder that says so takes all below it along.
            const QStringList names = map.folder.split('/');
            const auto telling = std::ranges::find_if(
                names, [](const QString &name) { return isTestPath(name) || name.contains(broken); });
            if (telling != names.end())
                folders.append(QStringList(names.begin(), telling + 1).join('/') + '/');
        }
        folders.removeDuplicates();
        if (folders.isEmpty())
            return;
        maps.removeIf([&](const MapSummary &map) {
            return std::ranges::any_of(folders,
                                       [&](const QString &folder) { return (map.folder + '/').startsWith(folder); });
        });
        for (QString &folder : folders)
            folder += '*';
        m_draft.topLevel.append(
            {"exclude", wordList(folders).source(), Message::tr("maps there have errors, as a test's do")});
    }

    void ignoreSharedSlips(const QList<MapSummary> &maps)
    {
        QStringList shared = maps.size() > 1 ? maps.first().slips : QStringList();
        shared.removeDuplicates();
        for (const MapSummary &map : maps)
            shared.removeIf([&](const QString &code) { return !map.slips.contains(code); });
        if (!shared.isEmpty())
            m_draft.topLevel.append({"ignore", wordList(shared).source(),
                                     Message::tr("every level is written so, and the game's loader may rely on it")});
    }

    QStringList pictures() const
    {
        QStringList names = FolderListing::of(m_folder.path(), m_files, isPictureName).files;
        for (QString &name : names)
            name = m_folder.relativeFilePath(name);
        return names;
    }

    /// Whether the project file would take this picture without a mistake.
    bool isUsable(const QString &image) const
    {
        const QString path = m_folder.filePath(Settings::fileName);
        LoadContext trial{m_files, {.projectFile = path}};
        trial.files.overlay(path, Text::fromLines({"tiles: {x: {image: " + YamlValue::text(image).source() + "}}"}));
        return !image.isEmpty() && mapOf(m_draft.type, {}, {}, trial).settings.mistakes.isEmpty();
    }

    void guessTiles(const QList<MapSummary> &maps)
    {
        constexpr int mostUnknownTiles = 60;
        const TileGuesser guesser(m_source, pictures());
        for (const TileType &standard : schema().tiles.rows) {
            TileClue clue = guesser.clueFor(standard.tile);
            if (clue.image.isEmpty() && standard.is(Behaviour::Role::Start))
                clue = guesser.clueForClass("Player");
            const auto isUsual = [&](const QString &name) { return clue.image.endsWith(name + ".png"); };
            const bool isArcadeArt =
                isArcadeName(clue.image) && std::ranges::any_of(schema().arcadeArt.value(standard.tile), isUsual);
            if (!isArcadeArt && isUsable(clue.image))
                m_draft.tiles.append({standard.tile, {{}, clue.image, clue.place}, {}});
        }

        QMap<Tile, bool> undefined;
        for (const MapSummary &map : maps) {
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
        addUndefinedTiles(guesser, undefined.keys(), undefined.keys(false));
    }

    /// The `doubtful` ones are left out unless the code has them too.
    void addUndefinedTiles(const TileGuesser &guesser, const QList<Tile> &tiles, const QList<Tile> &doubtful)
    {
        for (const Tile tile : tiles) {
            TileClue clue = guesser.clueFor(tile);
            if (doubtful.contains(tile) && clue.place.isEmpty())
                continue;
            if (!isUsable(clue.image))
                clue.image.clear();
            m_draft.tiles.append({tile, clue, schema().behaviourFor(Behaviour::Role::Unknown)->id});
        }
        const auto isFromCode = [](const ProjectDraft::TileEntry &entry) { return !entry.clue.place.isEmpty(); };
        m_draft.guessed.setFlag(Guessed::Tiles, std::ranges::any_of(m_draft.tiles, isFromCode));
    }

    QDir m_folder;
    FileSystem m_files;
    QStringList m_paths;
    PythonSource m_source;
    ProjectDraft m_draft;
};

QString commented(const QString &line, const Message &comment)
{
    return line + "  # " + printable(comment.toString());
}

QString lineOf(const Guess &guess)
{
    return guess.value.isEmpty() ? "# " + guess.key + ": " + printable(guess.reason.toString())
                                 : commented(guess.key + ": " + guess.value, guess.reason);
}

QString lineOf(const ProjectDraft::TileEntry &entry)
{
    std::vector<std::pair<QString, YamlValue>> fields;
    for (const auto &[key, value] :
         {std::pair("name", entry.clue.name), {"is", entry.behaviour}, {"image", entry.clue.image}}) {
        if (!value.isEmpty())
            fields.emplace_back(key, YamlValue::text(value));
    }
    return commented(
        YamlValue::text(toString(entry.tile)).source() + ": " + inFlow(YamlValue::mapping(fields)).source(),
        entry.clue.place.isEmpty() ? Message::tr("found in the maps") : Message::verbatim(entry.clue.place));
}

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

ProjectDraft ProjectDraft::of(const QString &folder, const FileSystem &files)
{
    return Drafter(folder, files).draft();
}

ProjectDraft ProjectDraft::ofOwnGrid(const QString &folder, const QString &sample, const Game &game)
{
    Drafter drafter(folder, {});
    return drafter.draftOwnGrid(drafter.gridsLike(sample), &game);
}

Text ProjectDraft::toText() const
{
    QStringList lines{
        "# "
        + Message::tr("Describes this game to Tilewright. Each comment says where a drafted value came from.")
              .toString()};
    for (const Guess &guess : topLevel)
        lines.append(lineOf(guess));
    if (guessed)
        lines.append(
            lineOf(Guess{"guessed", wordList(wordsOf(guessed)).source(),
                         Message::tr("no level is called impossible until you check these and take them out")}));
    QList<TileEntry> defined = tiles;
    auto blank = std::ranges::find(defined, emptyCell, &TileEntry::behaviour);
    if (blank == defined.end() && lacksEmpty)
        blank = std::ranges::find(defined, QStringView(u"floor"), &TileEntry::behaviour);
    if (blank != defined.end()) {
        lines.append(
            lineOf(Guess{"empty", YamlValue::text(toString(blank->tile)).source(), Message::tr("your choice")}));
        defined.erase(blank);
    }
    if (!physics.isEmpty())
        lines.append("physics:");
    for (const Guess &guess : physics)
        lines.append("  " + lineOf(guess));
    if (!defined.isEmpty())
        lines.append("tiles:");
    for (const TileEntry &entry : std::as_const(defined))
        lines.append("  " + lineOf(entry));
    return Text::fromLines(lines);
}

} // namespace tw
