#include "app/share/game_bundle.h"

#include "app/share/picture_store.h"
#include "core/conversion.h"
#include "core/files/paths.h"
#include "core/game/header/keys.h"
#include "core/game/interfaces/side_files.h"
#include "core/settings/built_in_art.h"
#include "core/settings/settings_edit.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

const QString levelFolder = "levels/";

/// Its data, without comments, and without the entries of tiles that name files.
YamlValue copyOf(const YamlNode &node)
{
    if (node.isScalar())
        return node.isPlain() ? YamlValue::literal(node.value()) : YamlValue::text(node.value());
    std::vector<YamlValue> items;
    std::vector<std::pair<QString, YamlValue>> entries;
    for (const YamlNode &child : node.children()) {
        if (node.isSequence())
            items.push_back(copyOf(child));
        else if (!child.key().startsWith("image", Qt::CaseInsensitive))
            entries.emplace_back(child.key(), child.isNull() ? inFlow(YamlValue::mapping({})) : copyOf(child));
    }
    return inFlow(node.isSequence() ? YamlValue::sequence(items) : YamlValue::mapping(entries));
}

class Bundler
{
public:
    Bundler(const QList<Map> &levels, int shrinking) : m_levels(levels), m_first(levels.first()), m_pictures(shrinking)
    {
    }

    Result<GameBundle> bundle(const QString &title)
    {
        for (const Map &level : m_levels) {
            const Result<Map> own = withoutOutsideTies(asFileOfItsOwn(level));
            if (!own)
                return Message::tr("“%1” cannot be packed.").arg(QFileInfo(level.path).fileName()).then(own.failure());
            m_bundle.levels.append(freePathFor(*own));
            m_bundle.files.insert(m_bundle.levels.last(), own->level.text.bytes());
        }
        copyRules();
        set({"title"}, YamlValue::text(title));
        describeLevels();
        addPictures();
        addSideFiles();
        const Result<Text> project = editSettings({}, m_settings);
        if (!project)
            return project.failure();
        m_bundle.files.insert(Settings::fileName, project->bytes());
        m_bundle.files.insert(m_pictures.files());
        return m_bundle;
    }

private:
    void set(const YamlPath &path, const YamlValue &value) { m_settings.append({YamlChange::Kind::Set, path, value}); }

    /// It keeps its file's name, which is the level's too unless it has another.
    QString freePathFor(const Map &level) const
    {
        static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
        const QString stem = levelFolder + nameFromFile(level.path).replace(unsafe, "-");
        const auto isTaken = [&](const QString &path) { return m_bundle.levels.contains(path, Qt::CaseInsensitive); };
        QString path = stem + '.' + level.format->suffix();
        for (int number = 2; isTaken(path); ++number)
            path = QString("%1-%2.%3").arg(stem, QString::number(number), level.format->suffix());
        return path;
    }

    /// The value that a property has in the bundle. What only the user's own game reads is left out.
    QString packedValueOf(const Map &level, const Property &property)
    {
        using enum Property::Kind;
        if (property.kind != File && property.kind != Background)
            return property.isUsersOwn ? QString() : property.value;
        if (property.kind == Background && backgroundNamed(property.value))
            return property.value;
        const QString path = findFrom(level.files(), level.path, property.value).value_or(QString());
        if (property.kind == Background)
            return m_pictures.addBackground(path);
        const QString name = m_pictures.addTexture(path);
        return name.isEmpty() && !property.value.isEmpty() ? "missing.png" : name;
    }

    Result<Map> withoutOutsideTies(Map level)
    {
        const HeaderFeatures &header = level.headerFeatures();
        const auto apply = [&](const Result<Edit> &edit) -> std::optional<Message> {
            const Result<Text> text = edit ? level.format->write(level.level, *edit) : edit.failure();
            if (!text)
                return text.failure();
            level.level = level.format->read(*text, &level.level);
            return std::nullopt;
        };
        if (const auto failure = ownNextLevelOf(level) ? apply(header.setNextLevel(level, {})) : std::nullopt)
            return *failure;
        for (const Property &property : header.properties ? header.properties->list(level, {}) : QList<Property>()) {
            const QString value = packedValueOf(level, property);
            if (const auto failure = value != property.value
                    ? apply(header.properties->set(level, {}, property.key, value))
                    : std::nullopt)
                return *failure;
        }
        if (!level.format->headerOf(level.level))
            return level;

        // Written anew, a header has no comments.
        Edit entries;
        for (const YamlNode &entry : level.level.header.children()) {
            if (!keys::isKnown(entry.key()) && !entry.isNull())
                entries.header.append({YamlChange::Kind::Set, {entry.key()}, copyOf(entry)});
        }
        level.level = level.format->read(level.format->compose(level.grid()), nullptr);
        if (const std::optional<Message> failure = apply(entries))
            return *failure;
        return level;
    }

    /// Only what is known to be part of the game, so that no later key can leak by being forgotten here.
    void copyRules()
    {
        QStringList keys{"author", "game", "format", "empty", "without", "checks", "tiles"};
        for (const ParameterGroup &group : m_first.game->schema.groups) {
            keys.append(group.key);
            for (const Parameter *parameter : group.key.isEmpty() ? group.parameters : QList<const Parameter *>())
                keys.append(parameter->key);
        }
        const auto text = m_first.files().read(m_first.settings.path);
        const auto root = YamlNode::parse(text ? text->lines() : QStringList());
        // The project file may describe another game than that of these levels.
        const bool describesThem = m_first.game->schema.isAdjustable();
        for (const YamlNode &entry : root ? root->children() : YamlNode().children()) {
            const QString key = entry.key().toLower();
            if (keys.contains(key) && !entry.isNull() && (describesThem || key == u"author"))
                set({key}, copyOf(entry));
        }
    }

    void describeLevels()
    {
        QStringList order = m_bundle.levels;
        const QString afterLast = nextLevelOf(m_levels.last()).value_or(NextLevel()).path.value_or(QString());
        for (int index = 0; index < sizeOf(m_levels); ++index) {
            const Map &level = m_levels[index];
            if (level.id() == LevelId(afterLast) && !afterLast.isEmpty())
                order.append(m_bundle.levels[index]);
            if (level.placedStart) {
                const QPoint start = coordinatesOf(level, level.placedStart->cell);
                set({"start", m_bundle.levels[index]}, numberList({start.x(), start.y()}));
            }
        }
        set({"levels"}, wordList(order));
        if (m_first.format->isOwnGrid())
            set({"files"}, wordList({levelFolder + '*'}));
    }

    bool isShown(const TileType &type) const
    {
        // A game also draws its start's picture as the player, and its floor under whatever has gone.
        return type.is(Behaviour::Role::Start) || type.behaviour->id == u"floor"
            || std::ranges::any_of(m_levels, [&](const Map &level) { return !level.grid().find(type.tile).isEmpty(); });
    }

    void addPictures()
    {
        const TileTable &tiles = m_first.undressedTiles;
        for (const TileType &type : tiles.rows) {
            for (const auto &[key, picture] :
                 {std::pair("image", type.look.picture), {"image-active", type.look.activePicture}}) {
                const PictureName name =
                    picture && isShown(type) ? m_pictures.addTile(picture, type.look.scale != 0) : PictureName();
                if (name.isEmpty())
                    continue;
                set({"tiles", toString(type.tile), key}, imageValue(name));
                if (type.look.scale != 0)
                    set({"tiles", toString(type.tile), "scale"},
                        YamlValue::literal(QString::number(type.look.scale / 100.0)));
            }
        }
        if (const std::optional<Background> &background = tiles.chosenBackground) {
            const QString name = background->picture ? m_pictures.addBackground(background->picture.path)
                                                     : m_first.settings.backgroundName;
            if (!name.isEmpty())
                set({"background"}, YamlValue::text(name));
        }
    }

    /// The author's options go along, but not the author's name or scores.
    void addSideFiles()
    {
        const SideFiles *side = m_first.game->sideFiles;
        if (!side)
            return;
        const auto pathOf = [&](SideFiles::Kind kind) {
            return levelFolder + QFileInfo(side->pathIn("/", kind, FileSystem::inMemory())).fileName();
        };
        QStringList names;
        for (const QString &level : std::as_const(m_bundle.levels))
            names.append(QFileInfo(level).fileName());
        if (const Result<Text> campaign = side->withLevels({}, names))
            m_bundle.files.insert(pathOf(SideFiles::Kind::Campaign), campaign->bytes());
        const QString folder = QFileInfo(m_first.path).path();
        if (const auto own = m_first.files().read(side->pathIn(folder, SideFiles::Kind::Options, m_first.files())))
            m_bundle.files.insert(pathOf(SideFiles::Kind::Options),
                                  side->withPreferences({}, {.options = side->preferences(*own).options}).bytes());
    }

    const QList<Map> &m_levels;
    const Map &m_first;
    PictureStore m_pictures;
    QList<YamlChange> m_settings;
    GameBundle m_bundle;
};

} // namespace

Result<GameBundle> GameBundle::of(const QList<Map> &levels, const QString &title, int shrinking)
{
    return Bundler(levels, shrinking).bundle(title);
}

} // namespace tw
