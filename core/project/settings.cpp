#include "core/project/settings.h"

#include "core/level/edit.h"
#include "core/text/diff.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {
namespace {

constexpr qint64 largestImageBytes = qint64(8) << 20;

struct PhysicsKey
{
    QStringView name;
    int Physics::*value;
    int least;
    int most; ///< beyond this, things would pass through each other in one tick
};

constexpr std::array<PhysicsKey, 5> physicsKeys{{{u"run", &Physics::run, 1, 32},
                                                 {u"jump", &Physics::jump, 1, 64},
                                                 {u"gravity", &Physics::gravity, 1, 16},
                                                 {u"slime", &Physics::slime, 0, 16},
                                                 {u"platform", &Physics::platform, 0, 16}}};

class SettingsReader
{
public:
    explicit SettingsReader(Settings &settings) : m_settings(settings) {}

    void report(TextPosition place, const Message &message) { m_found.add({codes::badProject, {place}, message}); }
    QList<Diagnostic> mistakes() const { return m_found.sorted(); }

    void read(const YamlNode &root)
    {
        for (const YamlNode &entry : entriesOf(root)) {
            if (entry.key() == u"dialect") {
                readDialect(entry);
            } else if (entry.key() == u"ignore") {
                for (const YamlNode &code : wordsOf(entry))
                    m_settings.ignored.insert(code.value(), code.start());
            } else if (entry.key() == u"exclude") {
                for (const YamlNode &glob : wordsOf(entry))
                    m_settings.excluded.append(glob.value());
            } else if (entry.key() == u"physics") {
                for (const YamlNode &figure : entriesOf(entry))
                    readFigure(figure);
            } else if (entry.key() == u"tiles") {
                for (const YamlNode &tile : entriesOf(entry))
                    readTile(tile);
            } else {
                reportUnknownKey(entry, "dialect, ignore, exclude, physics, tiles");
            }
        }
    }

private:
    void reportUnknownKey(const YamlNode &entry, const QString &known)
    {
        report(entry.keyNode().start(),
               Message::tr("“%1” is not a key here. The keys are: %2.").arg(entry.key()).arg(known));
    }

    QList<YamlNode> entriesOf(const YamlNode &node)
    {
        if (!node.isMapping() && !node.isNull())
            report(node.start(), Message::tr("Lines of the form “key: value” are expected here."));
        return node.isMapping() ? childrenOf(node) : QList<YamlNode>();
    }

    QList<YamlNode> wordsOf(const YamlNode &node)
    {
        if (node.isScalar())
            return node.isNull() ? QList<YamlNode>() : QList{node};
        if (node.isSequence() && std::ranges::all_of(node.children(), &YamlNode::isScalar))
            return childrenOf(node);
        report(node.start(), Message::tr("“%1” must be a list, such as [a, b].").arg(node.key()));
        return {};
    }

    static QList<YamlNode> childrenOf(const YamlNode &node)
    {
        QList<YamlNode> children;
        std::ranges::copy(node.children(), std::back_inserter(children));
        return children;
    }

    void readDialect(const YamlNode &entry)
    {
        if (entry.value() == u"basic")
            m_settings.dialect = Dialect::Basic;
        else if (entry.value() != u"extended")
            report(entry.start(), Message::tr("The dialect must be “basic” or “extended”."));
    }

    void readFigure(const YamlNode &entry)
    {
        const auto *key = std::ranges::find(physicsKeys, entry.key(), &PhysicsKey::name);
        if (key == physicsKeys.end()) {
            reportUnknownKey(entry, "run, jump, gravity, slime, platform");
            return;
        }
        int &figure = m_settings.physics.*key->value;
        const std::optional<int> value = entry.toInt();
        if (value && *value >= key->least && *value <= key->most)
            figure = *value;
        else
            report(entry.start(),
                   Message::tr("“%1” must be a whole number from %2 to %3. The usual %4 is used instead.")
                       .arg(entry.key())
                       .arg(key->least)
                       .arg(key->most)
                       .arg(figure));
    }

    std::optional<Tile> oneCharacter(const QString &text, TextPosition place)
    {
        const Row tiles = rowFromString(text);
        if (tiles.size() == 1)
            return tiles.first();
        report(place,
               Message::tr("A tile is one character, but “%1” is not. Put signs such as * or - in quotes.").arg(text));
        return std::nullopt;
    }

    void readTile(const YamlNode &entry)
    {
        CustomTile custom;
        custom.place = entry.keyNode().start();
        for (const YamlNode &field : entriesOf(entry)) {
            if (field.key() == u"name") {
                custom.name = field.value();
            } else if (field.key() == u"like") {
                custom.like = oneCharacter(field.value(), field.start());
                custom.likePlace = field.start();
            } else if (field.key() == u"is") {
                readRole(field, custom);
            } else if (field.key() == u"image") {
                custom.image = imagePath(field);
            } else {
                reportUnknownKey(field, "name, like, is, image");
            }
        }
        if (const std::optional<Tile> tile = oneCharacter(entry.key(), entry.keyNode().start()))
            m_settings.tiles.insert(*tile, custom);
    }

    void readRole(const YamlNode &field, CustomTile &custom)
    {
        custom.role = field.view() == u"decoration" ? CustomTile::Role::Decoration : CustomTile::Role::Unknown;
        if (field.view() != u"decoration" && field.view() != u"unknown")
            report(field.start(), Message::tr("“is” must be “decoration” or “unknown”."));
    }

    QString imagePath(const YamlNode &field)
    {
        QString path = QFileInfo(QFileInfo(m_settings.path).dir(), field.value()).absoluteFilePath();
        const std::optional<Message> refusal = imageRefusal(path, field.value());
        if (!refusal)
            return path;
        report(field.start(), *refusal);
        return {};
    }

    Settings &m_settings;
    Diagnostics m_found;
};

} // namespace

bool Settings::excludes(const QString &mapPath) const
{
    if (excluded.isEmpty())
        return false;
    const QString relative = QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(mapPath).absoluteFilePath());
    return std::ranges::any_of(excluded, [&](const QString &glob) { return matchesGlob(glob, relative); });
}

Settings parseSettings(const QString &path, const Text &text)
{
    Settings settings;
    settings.path = path;
    SettingsReader reader(settings);
    if (const auto root = YamlNode::parse(text.lines()))
        reader.read(*root);
    else
        reader.report(root.failure().place, Message::tr("This is not valid YAML: %1.").arg(root.failure().message));
    settings.mistakes = reader.mistakes();
    return settings;
}

std::optional<Message> imageRefusal(const QString &path, const QString &name)
{
    const QFileInfo image(path);
    if (!image.isFile())
        return Message::tr("There is no image file “%1”. The path starts from the folder of tilewright.yaml.")
            .arg(name);
    if (image.size() > largestImageBytes)
        return Message::tr("The image “%1” is larger than %2 MiB. Use a smaller one.")
            .arg(name)
            .arg(largestImageBytes >> 20);
    return std::nullopt;
}

Result<Text> withCustomTile(const Text &project, Tile tile, const CustomTile &definition)
{
    std::vector<std::pair<QString, YamlValue>> fields{{"name", YamlValue::text(definition.name)}};
    if (definition.like)
        fields.emplace_back("like", YamlValue::text(toString(*definition.like)));
    else
        fields.emplace_back(
            "is", YamlValue::text(definition.role == CustomTile::Role::Decoration ? "decoration" : "unknown"));
    if (!definition.image.isEmpty())
        fields.emplace_back("image", YamlValue::text(definition.image));
    YamlValue entry = YamlValue::mapping(fields);
    entry.isFlow = true;

    const Result<QStringList> lines =
        editYaml(project.lines(), {{YamlChange::Kind::Set, {"tiles", toString(tile)}, entry}});
    if (!lines)
        return lines.failure();
    Text text = encodingRefusal(project, lines->join(' ')) ? project.asUtf8() : project;
    rewriteLines(text, project.lines(), *lines);
    return text;
}

bool matchesGlob(const QString &glob, const QString &path)
{
    const QString cleanGlob = QDir::cleanPath(glob);
    QString pattern = QRegularExpression::escape(cleanGlob);
    pattern.replace(R"(\*\*\/)", "(?:.*/)?")
        .replace(R"(\*\*)", ".*")
        .replace(R"(\*)", "[^/]*")
        .replace(R"(\?)", "[^/]");
    const QString start = cleanGlob.contains('/') ? "^" : "(?:^|/)";
    return QRegularExpression(start + pattern + "(?:/|$)").match(QDir::cleanPath(path)).hasMatch();
}

} // namespace tw
