#include "core/settings/settings.h"

#include "core/files/paths.h"
#include "core/level/grid.h"
#include "core/settings/picture_reader.h"
#include "core/settings/project_claim.h"
#include "core/settings/settings_cache.h"
#include "core/settings/settings_reader.h"
#include "core/settings/tile_reader.h"

#include <QDir>

namespace tw {

namespace {

const QStringList guessWords{"physics", "tiles"};

class ProjectReader
{
public:
    ProjectReader(const SettingsSchema &schema, const FileSystem &files, const QString &arcadeFolder,
                  Settings &settings)
        : m_schema(schema), m_settings(settings), m_reader(files, settings.path), m_pictures(m_reader, arcadeFolder)
    {
        m_reader.setAlphabet(settings.alphabet());
    }

    void read()
    {
        const auto text = m_reader.files().read(m_settings.path);
        if (const auto root = YamlNode::parse(text ? text->lines() : QStringList()))
            m_reader.read(*root, sharedFields() + fieldsFor(*root));
        else
            m_reader.report(root.failure().place,
                            Message::tr("This is not valid YAML: %1.").arg(root.failure().message));
        if (!text)
            m_reader.report({}, text.failure().message);

        m_settings.tiles.rows.removeIf(
            [this](const TileType &type) { return !type.isCustom() && m_settings.without.contains(type.tile); });
        if (m_settings.empty != emptyTile && !m_settings.tiles.find(m_settings.empty))
            addBlankTile();
        if (m_settings.tileSource != TileSource::Game || m_settings.start || !m_settings.starts.isEmpty())
            addPlacedStart();
        if (m_settings.usesArcadeArt)
            applyArcadeArt();
        std::ranges::stable_sort(m_settings.tiles.rows, {},
                                 [&](const TileType &type) { return size_t(m_paletteOrder.indexOf(type.tile)); });
        m_settings.missesArcade = m_pictures.missesArcade();
        m_settings.mistakes = m_reader.mistakes();
    }

private:
    SettingsReader::Fields sharedFields()
    {
        const auto readIgnored = [this](const YamlNode &list) {
            for (const YamlNode &code : m_reader.itemsOf(list))
                m_settings.ignored.insert(code.value(), code.start());
        };
        return {
            {"title", [this](const YamlNode &text) { m_settings.title = lineOf(text); }},
            {"author", [this](const YamlNode &text) { m_settings.author = lineOf(text); }},
            {"background",
             [this](const YamlNode &node) {
                 m_settings.backgroundName = node.value();
                 m_settings.tiles.chosenBackground = m_pictures.readBackground(node);
             }},
            {"ignore", readIgnored},
            {"exclude", [this](const YamlNode &list) { m_settings.excluded += m_reader.wordsOf(list); }},
            {"levels", [this](const YamlNode &list) { readLevels(list); }},
            {"command", [this](const YamlNode &list) { readCommand(list); }},
            {"controls", [this](const YamlNode &keys) { m_settings.controls = GameControls::read(m_reader, keys); }}};
    }

    QString lineOf(const YamlNode &text)
    {
        constexpr int longest = 120;
        if (!text.isScalar() || text.view().size() > longest)
            m_reader.report(
                text.start(),
                Message::tr("“%1” is one line of text, of at most %2 characters.").arg(text.key()).arg(longest));
        return text.value().simplified().left(longest);
    }

    /// The keys that describe a game are passed over where they describe another one.
    SettingsReader::Fields fieldsFor(const YamlNode &root)
    {
        const QString game = wordAt(root, u"game");
        const bool mayBeOurs = m_schema.isAdjustable() ? !m_schema.vocabulary.games.contains(game) : game.isEmpty();
        const bool isOurs = (game == m_schema.game || mayBeOurs) && tileSourceIn(root) == m_settings.tileSource;
        const auto passOver = [](const YamlNode &) {};
        if (isOurs)
            readCellSide(root);
        SettingsReader::Fields fields{{"without", [this](const YamlNode &tiles) { readWithout(tiles); }}};
        if (m_schema.isAdjustable())
            fields += gameFields(!game.isEmpty());
        for (SettingsReader::Field &field : fields)
            field.read = isOurs ? field.read : passOver;

        QStringList othersKeys = m_schema.vocabulary.formatKeys;
        if (!isOurs || game.isEmpty())
            othersKeys += m_schema.vocabulary.gameKeys;
        for (const QString &key : std::as_const(othersKeys)) {
            if (std::ranges::count(fields, key, &SettingsReader::Field::key) == 0)
                fields.append({key, passOver});
        }
        return fields;
    }

    void readWithout(const YamlNode &tiles)
    {
        m_settings.without = m_reader.tilesOf(tiles);
        m_settings.without.removeAll(emptyTile);
        // With no game named, the characters may be another's.
        const bool isNamed = wordAt(tiles.parent(), u"game") == m_schema.game && m_schema.isAdjustable();
        for (const Tile tile : std::as_const(m_settings.without)) {
            if (isNamed && !m_schema.tiles.find(tile))
                m_reader.report(
                    tiles.start(),
                    Message::tr("“without” names standard tiles, and %1 is not one.").arg(describeCharacter(tile)),
                    Severity::Warning);
        }
    }

    /// Before the speeds, wherever it stands. If it is wrong, its own field says so.
    void readCellSide(const YamlNode &root)
    {
        const Parameter *side = m_schema.cellSide;
        if (!side)
            return;
        const YamlNode node = findCaseless(findCaseless(root, m_schema.groups.first().key), side->key);
        if (const Result<ParameterValue> value = side->parse(node.value()))
            m_settings.cellSide = value->number;
        m_reader.setCellSide(m_settings.cellSide);
    }

    void addBlankTile()
    {
        TileType blank = TileType::of(m_settings.empty, *m_schema.behaviourFor(Behaviour::Role::Decoration),
                                      Message::tr("Empty"), {"blank", m_settings.tiles.lightBackground});
        blank.origin = TileType::Origin::Blank;
        m_settings.tiles.rows.append(blank);
    }

    /// It is offered where the project uses it, or has no other start.
    void addPlacedStart()
    {
        const Behaviour *start = m_schema.behaviourFor(Behaviour::Role::Start);
        const bool isUsed = m_settings.start || !m_settings.starts.isEmpty();
        if (start && !m_settings.tiles.find(placedStartTile) && (isUsed || !m_settings.tiles.firstOf(*start)))
            m_settings.tiles.rows.append(TileType::of(placedStartTile, *start));
    }

    void readStart(const YamlNode &node)
    {
        const auto pointOf = [this](const YamlNode &pair) {
            const std::optional<QList<int>> numbers = m_reader.numbersOf(pair, {3, 1}, 0, limits::side);
            return numbers ? std::optional(QPoint(numbers->first(), numbers->last())) : std::nullopt;
        };
        if (!node.isMapping()) {
            m_settings.start = pointOf(node);
            return;
        }
        for (const YamlNode &level : node.children()) {
            if (const std::optional<QPoint> point = pointOf(level))
                m_settings.starts.insert(LevelId(m_reader.resolve(level.key())), *point);
        }
    }

    void readChecks(const YamlNode &list)
    {
        m_settings.checks = {};
        for (const YamlNode &word : m_reader.itemsOf(list)) {
            if (const std::optional<int> index =
                    m_reader.choiceOf(word, {"rectangle", "border", "enclosed", "reachable"}))
                m_settings.checks |= ShapeCheck(1 << *index);
        }
    }

    void readGuessed(const YamlNode &list)
    {
        for (const YamlNode &word : m_reader.itemsOf(list)) {
            if (const std::optional<int> index = m_reader.choiceOf(word, guessWords))
                m_settings.guessed |= Guessed(1 << *index);
        }
    }

    void readEmpty(const YamlNode &character)
    {
        if (m_settings.tileSource != TileSource::Game)
            m_settings.empty = m_reader.tileOf(character).value_or(m_settings.empty);
        else
            m_reader.report(character.start(), Message::tr("“empty” needs “format: rows” or “format: numbers”."));
    }

    void readLevels(const YamlNode &list)
    {
        for (const YamlNode &level : m_reader.itemsOf(list)) {
            const QString path = m_reader.resolve(level.value());
            if (const LevelId id(path); !m_settings.levelIndexes.contains(id))
                m_settings.levelIndexes.insert(id, m_settings.levels.size());
            m_settings.levels.append(path);
            if (!m_reader.files().hasFile(path))
                m_reader.report(
                    level.start(),
                    Message::tr("There is no level “%1”. The path starts from the folder of tilewright.yaml.")
                        .arg(level.value()));
        }
    }

    void readCommand(const YamlNode &list)
    {
        if (list.isScalar() && list.view().contains(' '))
            m_reader.report(
                list.start(),
                Message::tr("No shell runs the command, so write its words as a list: [python3, main.py]."));
        else
            m_settings.command = m_reader.wordsOf(list);
    }

    void applyArcadeArt()
    {
        for (TileType &type : m_settings.tiles.rows) {
            const QStringList names = m_schema.arcadeArt.value(type.like);
            if (type.look.picture || names.isEmpty())
                continue;
            type.look.picture = m_pictures.arcadeImage(names.first());
            if (!type.look.activePicture && names.size() > 1)
                type.look.activePicture = m_pictures.arcadeImage(names.last());
            if (type.look.scale == 0)
                type.look.scale = 50;
        }
    }

    SettingsReader::Fields gameFields(bool isGameNamed)
    {
        SettingsReader::Fields fields{
            {"game",
             [this](const YamlNode &word) {
                 m_settings.namesGame = m_reader.choiceOf(word, m_schema.vocabulary.games).has_value();
             }},
            {"guessed", [this](const YamlNode &list) { readGuessed(list); }},
            {"format", [this](const YamlNode &word) { m_reader.choiceOf(word, m_schema.vocabulary.formats); }},
            {"files", [this](const YamlNode &list) { m_reader.wordsOf(list); }},
            {"empty", [this](const YamlNode &character) { readEmpty(character); }},
            {"start", [this](const YamlNode &node) { readStart(node); }},
            {"checks", [this](const YamlNode &list) { readChecks(list); }},
            {"art",
             [this](const YamlNode &word) {
                 m_settings.usesArcadeArt = m_reader.choiceOf(word, {"tilewright", "arcade"}) == 1;
             }},
            {"objects", [this](const YamlNode &list) { m_settings.objects += m_reader.wordsOf(list); }},
            {"palette", [this](const YamlNode &order) { m_paletteOrder = m_reader.tilesOf(order); }},
            {"tiles", [this](const YamlNode &tiles) { readTiles(m_schema, m_reader, m_pictures, tiles, m_settings); }}};
        for (const ParameterGroup &group : m_schema.groups) {
            if (group.needsNamedGame && !isGameNamed)
                continue;
            const SettingsReader::Fields parameters = m_reader.fieldsFor(group.parameters, m_settings.values);
            if (group.key.isEmpty())
                fields += parameters;
            else
                fields.append(
                    {group.key, [this, parameters](const YamlNode &node) { m_reader.read(node, parameters); }});
        }
        return fields;
    }

    const SettingsSchema &m_schema;
    Settings &m_settings;
    SettingsReader m_reader;
    PictureReader m_pictures;
    QList<Tile> m_paletteOrder; ///< the tiles that it leaves out come last
};

} // namespace

QStringList wordsOf(Guesses guesses)
{
    QStringList words;
    for (int index = 0; index < guessWords.size(); ++index) {
        if (guesses.testFlag(Guessed(1 << index)))
            words.append(guessWords[index]);
    }
    return words;
}

LoadContext LoadContext::withCache() const
{
    return {files, overrides, std::make_shared<SettingsCache>()};
}

QString projectFileFor(const QString &mapPath, const LoadContext &context)
{
    const Overrides &overrides = context.overrides;
    if (overrides.projectFile || (mapPath.isEmpty() && overrides.untitledFolder.isEmpty()))
        return overrides.projectFile.value_or(QString());
    for (const QString &folder : ancestorsOf(mapPath.isEmpty() ? overrides.untitledFolder + "/untitled" : mapPath)) {
        if (QString path = QDir(folder).filePath(Settings::fileName); context.files.hasFile(path))
            return path;
    }
    return {};
}

const Behaviour *SettingsSchema::behaviourFor(Behaviour::Role role) const
{
    const auto behaviour = std::ranges::find(behaviours, role, &Behaviour::role);
    return behaviour == behaviours.end() ? nullptr : *behaviour;
}

const Parameter *SettingsSchema::parameter(QStringView key) const
{
    for (const ParameterGroup &group : groups) {
        if (const auto found = std::ranges::find(group.parameters, key, &Parameter::key);
            found != group.parameters.end())
            return *found;
    }
    return nullptr;
}

bool Settings::excludes(const QString &mapPath) const
{
    return std::ranges::any_of(excluded,
                               [&](const QString &pattern) { return matchesPattern(pattern, nameOf(mapPath)); });
}

QString Settings::nameOf(const QString &mapPath) const
{
    return relativeTo(path, mapPath);
}

Settings loadSettings(const SettingsSchema &schema, TileSource tileSource, const QString &mapPath,
                      const LoadContext &context)
{
    const QString path = projectFileFor(mapPath, context);
    const auto read = [&](const FileSystem &files) {
        Settings settings{.path = path,
                          .tileSource = tileSource,
                          .tiles = schema.tiles,
                          .empty = schema.empty,
                          .checks = schema.checks};
        if (tileSource == TileSource::Numbered)
            settings.empty = numberTile(0);
        if (path.isEmpty())
            return settings;
        if (tileSource != TileSource::Game)
            settings.tiles.rows.clear();
        ProjectReader(schema, files, context.overrides.arcadeFolder, settings).read();
        return settings;
    };
    Settings settings =
        context.cache ? context.cache->settings(schema, tileSource, path, context.files, read) : read(context.files);

    for (const QString &code : context.overrides.ignored)
        settings.ignored.insert(code, {});
    for (const auto &[key, word] : context.overrides.parameters.asKeyValueRange()) {
        if (const Parameter *parameter = schema.parameter(key))
            settings.values.set(*parameter, *parameter->parse(word));
    }
    return settings;
}

} // namespace tw
