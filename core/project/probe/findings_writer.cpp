#include "core/project/probe/findings_writer.h"

#include "core/game/game.h"
#include "core/project/draft/tile_guess.h"
#include "core/settings/arcade.h"
#include "core/settings/settings_edit.h"
#include "core/settings/tile_reader.h"

#include <QDir>
#include <QFileInfo>

namespace tw::probe {

namespace {

using Fields = std::vector<std::pair<QString, YamlValue>>;

/// As a project file names it. Nothing for a frame that is on no grid of its sheet.
std::optional<YamlValue> imageOf(const Look &look)
{
    const QRect &frame = look.frame;
    if (look.file.isEmpty())
        return std::nullopt;
    if (frame.isEmpty())
        return YamlValue::text(look.file);
    if (frame.x() % frame.width() != 0 || frame.y() % frame.height() != 0)
        return std::nullopt;
    const SheetLayout sheet{frame.size()};
    return imageValue({look.file, sheet, sheet.placeOf(frame.topLeft())});
}

bool isAlike(const Shape &a, const Shape &b)
{
    const auto isNear = [](Point p, Point q) { return std::abs(p.x - q.x) + std::abs(p.y - q.y) <= px(1); };
    return std::ranges::equal(a.corners(), b.corners(), isNear);
}

/// By its class if that is the game's own for it, and else by its picture.
QString nameOf(const Look &look, const Findings &findings)
{
    const auto hasClass = [&](const TileFinding &other) {
        return other.look && other.look->className == look.className;
    };
    const bool isOwnClass = !look.className.endsWith("Sprite") && std::ranges::count_if(findings.tiles, hasClass) == 1;
    return nameFromIdentifier(isOwnClass ? look.className : QFileInfo(look.file.section('/', -1)).baseName());
}

Message describeValue(const Parameter &parameter, int number)
{
    const auto choice = std::ranges::find(parameter.choices, number, &Parameter::Choice::number);
    if (choice != parameter.choices.end())
        return choice->label;
    return Message::verbatim(parameter.toString({number}));
}

class FindingsWriter
{
public:
    FindingsWriter(const Findings &findings, MapType type, const Text &project, LoadContext context)
        : m_findings(findings), m_type(type), m_schema(type.game->schema), m_context(std::move(context)),
          m_written{project}
    {
        m_settings = read(project);
    }

    Result<WrittenFindings> write()
    {
        // The speeds are written in the pixels of the cell.
        if (m_schema.cellSide && m_findings.figures.contains(m_schema.cellSide->key))
            writeFigure(m_schema.groups.first(), *m_schema.cellSide);
        for (const ParameterGroup &group : m_schema.groups) {
            for (const Parameter *parameter : group.parameters) {
                if (m_findings.figures.contains(parameter->key))
                    writeFigure(group, *parameter);
            }
        }
        if (m_findings.controls)
            writeControls();
        for (const auto &[tile, finding] : m_findings.tiles.asKeyValueRange())
            writeTile(tile, finding);
        for (const Guessed subject : {Guessed::Physics, Guessed::Tiles}) {
            if (m_findings.settled.testFlag(subject) && m_settings.guessed.testFlag(subject))
                apply({confirming(m_settings, subject)});
        }
        if (m_failure)
            return *m_failure;
        return m_written;
    }

private:
    Settings read(const Text &text)
    {
        m_context.files.overlay(*m_context.overrides.projectFile, text);
        return mapOf(m_type, {}, {}, m_context).settings;
    }

    void apply(const QList<YamlChange> &changes)
    {
        const Result<Text> text = editSettings(m_written.text, changes);
        if (!text) {
            m_failure = text.failure();
            return;
        }
        m_written.text = *text;
        m_settings = read(*text);
    }

    /// In the game's own pixels. Nothing if it is out of range.
    std::optional<int> writtenNumber(const Parameter &parameter, int number, const Message &owner = {})
    {
        const bool isChoice = std::ranges::count(parameter.choices, number, &Parameter::Choice::number) > 0;
        if (!isChoice && (number < parameter.least || number > parameter.most)) {
            m_written.missed.append(
                owner.then(Message::tr("“%1” was measured as %2, which is out of Tilewright's range.")
                               .arg(parameter.key)
                               .arg(parameter.toString({number}))));
            return std::nullopt;
        }
        return parameter.isSpeed && !isChoice ? qRound(qreal(number) * m_settings.cellSide / usualCellSide) : number;
    }

    void writeFigure(const ParameterGroup &group, const Parameter &parameter)
    {
        const std::optional<int> number = writtenNumber(parameter, m_findings.figures[parameter.key]);
        const int before = m_settings.values.value(parameter, m_settings.cellSide).number;
        if (!number || *number == before)
            return;
        apply({{YamlChange::Kind::Set, {group.key, parameter.key}, YamlValue::literal(parameter.toString({*number}))}});
        m_written.changes.append(
            {parameter.label, describeValue(parameter, before), describeValue(parameter, *number)});
    }

    void writeControls()
    {
        const auto before = m_settings.controls.entries();
        const auto after = m_findings.controls->entries();
        QStringList changed;
        for (qsizetype index = 0; index < after.size(); ++index) {
            const auto &[key, value] = after[index];
            if (after[index] == before[index])
                continue;
            apply({{value.isEmpty() ? YamlChange::Kind::Remove : YamlChange::Kind::Set,
                    {"controls", key},
                    YamlValue::literal(value)}});
            changed.append(key + ": " + value);
        }
        if (!changed.isEmpty())
            m_written.changes.append({Message::tr("Keys and buttons"), {}, Message::verbatim(changed.join(", "))});
    }

    YamlNode entryOf(Tile tile) const
    {
        const auto root = YamlNode::parse(m_written.text.lines());
        return root ? findCaseless(*root, u"tiles").find(toString(tile)) : YamlNode();
    }

    /// Keeps the entry's other keys, except for `dropped`.
    void setFields(Tile tile, const Fields &fields, const QStringList &dropped = {})
    {
        const YamlPath path{"tiles", toString(tile)};
        const YamlNode entry = entryOf(tile);
        if (fields.empty())
            return;
        if (!entry.isMapping())
            return apply({{YamlChange::Kind::Set, path, inFlow(YamlValue::mapping(fields))}});
        QList<YamlChange> changes;
        for (const auto &[key, value] : fields)
            changes.append({YamlChange::Kind::Set, path / key, value});
        for (const QString &key : dropped) {
            if (findCaseless(entry, key) && std::ranges::count(fields, key, &Fields::value_type::first) == 0)
                changes.append({YamlChange::Kind::Remove, path / key});
        }
        apply(changes);
    }

    void setBehaviour(Tile tile, const Behaviour &behaviour, Fields fields = {})
    {
        const TileType *old = m_settings.tiles.find(tile);
        QStringList dropped{"like", "is"};
        for (const Parameter *parameter : old ? old->behaviour->parameters : QList<const Parameter *>())
            dropped.append(parameter->key);
        // A switch and a gate have no word of their own.
        if (m_schema.tiles.behaviourOf(tile) == &behaviour)
            fields.emplace_back("like", YamlValue::text(toString(tile)));
        else
            fields.emplace_back("is", YamlValue::text(behaviour.id));
        setFields(tile, fields, dropped);
    }

    void writeTile(Tile tile, const TileFinding &finding)
    {
        const Text before = m_written.text;
        const TileType *old = m_settings.tiles.find(tile);
        const Message oldBehaviour = old ? old->behaviour->name : Message();
        const QString oldPicture = old ? old->look.picture.path : QString();
        const Shape oldShape = old ? old->shape : Shape();
        if (finding.presence == TileFinding::Presence::Shown)
            writeShownTile(tile, finding);
        else
            writeLackingTile(tile, finding);

        const TileType *type = m_settings.tiles.find(tile);
        if (!type || m_written.text.hasBytesOf(before))
            return;
        Message after = type->behaviour->name;
        if (finding.presence != TileFinding::Presence::Shown)
            after = finding.presence == TileFinding::Presence::Refused ? Message::tr("Your game refuses it")
                                                                       : Message::tr("Your game makes nothing of it");
        for (const Parameter *parameter : type->behaviour->parameters) {
            if (type->values.isSet(*parameter))
                after = Message::tr("%1; %2: %3")
                            .arg(after)
                            .arg(parameter->label)
                            .arg(parameter->kind == Parameter::Kind::Text
                                     ? Message::verbatim(finding.group)
                                     : describeValue(*parameter,
                                                     type->values.value(*parameter, m_settings.cellSide).number));
        }
        if (finding.look && type->look.picture.path != oldPicture)
            after = Message::tr("%1; picture: %2").arg(after).arg(QFileInfo(type->look.picture.path).fileName());
        if (finding.shape && type->hasOwnShape && type->shape != oldShape)
            after = Message::tr("%1; its own shape").arg(after);
        m_written.changes.append(
            {Message::verbatim("%1 (%2)").arg(type->name).arg(toString(tile)), oldBehaviour, after, tile});
    }

    /// Whatever the user has said of a tile's behaviour stays, unless an experiment has shown another.
    bool isUsersOwn(Tile tile) const
    {
        const YamlNode entry = entryOf(tile);
        return findCaseless(entry, u"is") || findCaseless(entry, u"like");
    }

    void writeLackingTile(Tile tile, const TileFinding &finding)
    {
        const bool isRefused = finding.presence == TileFinding::Presence::Refused;
        const TileType *type = m_settings.tiles.find(tile);
        // A character that is refused, and that nothing defines, is a mistake already.
        if (!type && isRefused)
            return;
        if (!isUsersOwn(tile)) {
            Fields fields;
            if (m_schema.tiles.find(tile) && !findCaseless(entryOf(tile), u"name"))
                fields.emplace_back("name", YamlValue::text(Message::tr("Not in this game").toString()));
            setBehaviour(tile, *m_schema.behaviourFor(Behaviour::Role::Unknown), fields);
        }
        if (isRefused && m_settings.tiles.is(tile, Behaviour::Role::Unknown) && !findCaseless(entryOf(tile), u"count"))
            setFields(tile, {{"count", inFlow(YamlValue::mapping({{"max", YamlValue::number(0)}}))}});
    }

    void writeShownTile(Tile tile, const TileFinding &finding)
    {
        const TileType *type = m_settings.tiles.find(tile);
        const Behaviour *standard = m_schema.tiles.behaviourOf(tile);
        const Behaviour *behaviour = finding.behaviour;
        if (!behaviour) {
            m_written.missed.append(Message::tr("What %1 does was not seen.").arg(describeCharacter(tile)));
            const bool staysAsItIs = standard || isUsersOwn(tile);
            behaviour = type && staysAsItIs ? type->behaviour : m_schema.behaviourFor(Behaviour::Role::Unknown);
        }
        if (!type || type->behaviour != behaviour) {
            Fields fields;
            if (const QString name = finding.look ? nameOf(*finding.look, m_findings) : QString();
                behaviour != standard && !name.isEmpty() && !findCaseless(entryOf(tile), u"name"))
                fields.emplace_back("name", YamlValue::text(name));
            setBehaviour(tile, *behaviour, fields);
        }
        if (!m_settings.tiles.find(tile))
            return;
        writeLook(tile, finding);
        writeShape(tile, finding);
        writeParameters(tile, finding);
    }

    bool shows(const Picture &picture, const Look &look) const
    {
        const QString name = isArcadeName(look.file) ? look.file.sliced(arcadePrefix.size()) : look.file;
        return picture.path.endsWith('/' + name) && (picture.frame == look.frame || look.frame.isEmpty());
    }

    void writeLook(Tile tile, const TileFinding &finding)
    {
        const std::optional<YamlValue> image = finding.look ? imageOf(*finding.look) : std::nullopt;
        if (!image)
            return;
        const Text before = m_written.text;
        const qsizetype mistakes = m_settings.mistakes.size();
        if (!shows(m_settings.tiles.find(tile)->look.picture, *finding.look))
            setFields(tile, {{"image", *image}});
        const std::optional<YamlValue> active = finding.activeLook ? imageOf(*finding.activeLook) : std::nullopt;
        if (active && !shows(m_settings.tiles.find(tile)->look.activePicture, *finding.activeLook))
            setFields(tile, {{"image-active", *active}});
        if (const int scale = qRound(std::abs(finding.look->scale.y()) * 100);
            scale != m_settings.tiles.find(tile)->look.scale)
            setFields(tile, {{pictureScale.key, YamlValue::literal(pictureScale.toString({scale}))}});

        // It may be of a kind, or a size, that we cannot draw.
        if (m_settings.mistakes.size() > mistakes) {
            m_written.missed.append(m_settings.mistakes.last().message);
            m_written.text = before;
            m_settings = read(before);
        }
    }

    void writeShape(Tile tile, const TileFinding &finding)
    {
        const TileType &type = *m_settings.tiles.find(tile);
        if (finding.shape && !isAlike(*finding.shape, type.shape) && isAllowedShape(type, *finding.shape))
            setFields(tile, {shapeField(*finding.shape)}, {"box", "shape"});
    }

    void writeParameters(Tile tile, const TileFinding &finding)
    {
        const TileType type = *m_settings.tiles.find(tile);
        Fields fields;
        for (const Parameter *parameter : type.behaviour->parameters) {
            if (parameter->kind == Parameter::Kind::Text && !finding.group.isEmpty() && !type.values.isSet(*parameter))
                fields.emplace_back(parameter->key, YamlValue::text(finding.group));
            if (!finding.figures.contains(parameter->key))
                continue;
            const int found = finding.figures[parameter->key];
            const int usual = parameter->inherits ? m_settings.values[*parameter->inherits] : parameter->byDefault;
            const std::optional<int> number = writtenNumber(*parameter, found, Message::verbatim(toString(tile) + ':'));
            if (number && found != type.values.numberOr(*parameter, usual))
                fields.emplace_back(parameter->key, YamlValue::literal(parameter->toString({*number})));
        }
        if (finding.needsBelow && !std::ranges::is_permutation(*finding.needsBelow, type.needsBelow))
            fields.emplace_back("needs-below", YamlValue::text(toString(*finding.needsBelow)));
        setFields(tile, fields);
    }

    const Findings &m_findings;
    MapType m_type;
    const SettingsSchema &m_schema;
    LoadContext m_context;
    Settings m_settings; ///< as the text so far has them
    WrittenFindings m_written;
    std::optional<Message> m_failure;
};

} // namespace

Result<WrittenFindings> writeFindings(const Findings &findings, MapType type, const Text &project, LoadContext context)
{
    return FindingsWriter(findings, type, project, std::move(context)).write();
}

} // namespace tw::probe
