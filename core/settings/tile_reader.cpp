#include "core/settings/tile_reader.h"

#include "core/settings/built_in_art.h"
#include "core/text/yaml_edit.h"

namespace tw {

namespace {

constexpr Box cellBox{0, 0, px(TileBox::cellSide), px(TileBox::cellSide)};
constexpr Box shapeRoom = cellBox.grown(px(TileBox::greatestOverhang));

class TileReader
{
public:
    TileReader(const SettingsSchema &schema, TileSource source, SettingsReader &reader, PictureReader &pictures)
        : m_schema(schema), m_source(source), m_reader(reader), m_pictures(pictures)
    {
    }

    TileType read(Tile tile, const YamlNode &entry)
    {
        TileType type = modelFor(tile, entry);
        if (type.isCustom() && type.like != tile && (type.like != 0 || type.look.sprite.isEmpty()))
            type.name = Message::verbatim(toString(tile));
        type.tile = tile;

        const auto readName = [&](const YamlNode &name) {
            if (!name.view().isEmpty())
                type.name = Message::verbatim(name.value());
        };
        const auto alreadyRead = [](const YamlNode &) {};
        const SettingsReader::Fields anyTile{
            {"name", readName},
            {"like", alreadyRead},
            {"is", alreadyRead},
            {"sprite", [&](const YamlNode &word) { readSprite(word, entry, type); }},
            {"image", [&](const YamlNode &image) { type.look.picture = m_pictures.read(image); }},
            {"image-active", [&](const YamlNode &image) { type.look.activePicture = m_pictures.read(image); }},
            {"box", [&](const YamlNode &box) { readBox(box, type); }},
            {"shape", [&](const YamlNode &shape) { readShape(shape, entry, type); }},
            {"count", [&](const YamlNode &count) { readCount(count, type.count); }},
            {"needs-below", [&](const YamlNode &tiles) { type.needsBelow = m_reader.tilesOf(tiles); }}};
        m_reader.read(entry,
                      anyTile + m_reader.fieldsFor(type.behaviour->parameters + QList{&pictureScale}, type.values));
        type.look.scale = type.values[pictureScale];
        if (type.look.picture.blockSide != 0)
            type.look.joins = Joins::Block;
        return type;
    }

private:
    /// From the pixels of the project file to those of a Shape.
    int scale() const { return usualCellSide / m_schema.shapeCellSide; }

    void readSprite(const YamlNode &word, const YamlNode &entry, TileType &type)
    {
        QStringList words;
        for (const BuiltInLook &each : builtInLooks())
            words.append(each.look.sprite);
        const std::optional<int> index = m_reader.choiceOf(word, words);
        if (!index)
            return;
        const auto &[name, look] = builtInLooks()[*index];
        type.look.sprite = look.sprite;
        type.look.activeSprite.clear();
        type.look.colour = look.colour;
        type.look.joins = look.joins;
        if (!findCaseless(entry, u"name"))
            type.name = name;
    }

    void readBox(const YamlNode &list, TileType &type)
    {
        const auto sides = m_reader.numbersOf(list, {16 / scale(), 0, 48 / scale(), 48 / scale()},
                                              -TileBox::greatestOverhang / scale(),
                                              (TileBox::cellSide + TileBox::greatestOverhang) / scale());
        if (!sides)
            return;
        const auto side = [&](int index) { return sides->at(index) * scale(); };
        const Shape box(TileBox{side(0), side(1), side(2), side(3)}.toBox());
        if (isAllowedShape(type, box))
            giveShape(type, box);
        else
            m_reader.report(
                list.start(),
                Message::tr("A box is [left, bottom, right, top], and this one must be at least %1 px wide and high.")
                    .arg(std::max(smallestSide(type) / scale(), 1)));
    }

    std::optional<Point> cornerOf(const YamlNode &pair)
    {
        static const Parameter coordinate{"shape", {}, Parameter::Kind::Decimal, 0, shapeRoom.left, shapeRoom.right};
        if (!pair.isSequence() || pair.size() != 2) {
            m_reader.report(
                pair.start(),
                Message::tr("A corner of a shape is two numbers, such as [0, 64]. Four sides are a “box”."));
            return std::nullopt;
        }
        QList<Length> numbers;
        for (const YamlNode &number : pair.children()) {
            if (const Result<ParameterValue> value = coordinate.parse(number.value()))
                numbers.append(value->number * scale());
            else
                m_reader.report(
                    number.start(),
                    Message::tr("A shape's numbers are from %1 to %2, with a point and at most two decimals.")
                        .arg(coordinate.least / px(1))
                        .arg(coordinate.most / px(1)));
        }
        return numbers.size() == 2 ? std::optional(Point{numbers.first(), numbers.last()}) : std::nullopt;
    }

    void readShape(const YamlNode &list, const YamlNode &entry, TileType &type)
    {
        const auto report = [&](const Message &message) { m_reader.report(list.start(), message); };
        if (findCaseless(entry, u"box"))
            return report(Message::tr("A tile takes “box” or “shape”, and not both. Remove one."));
        if (!list.isSequence() || list.size() < 3 || list.size() > Shape::mostCorners)
            return report(Message::tr("A shape is a list of 3 to 8 corners, such as [[0, 0], [64, 0], [64, 64]]."));

        QList<Point> corners;
        for (const YamlNode &pair : list.children()) {
            const std::optional<Point> corner = cornerOf(pair);
            if (!corner)
                return;
            corners.append(*corner);
        }
        const std::optional<Shape> shape = Shape::fromCorners(corners);
        if (!shape)
            return report(
                Message::tr("This shape is not convex. Its corners must go once round an area, with no dent."));
        if (!isAllowedShape(type, *shape))
            return report(Message::tr("This shape must be at least %1 px wide and high.").arg(smallestSide(type)));
        giveShape(type, *shape);
    }

    void readCount(const YamlNode &mapping, TileCount &count)
    {
        static const Parameter least{"min", {}, Parameter::Kind::Whole, 0, 0, 100'000};
        static const Parameter most{"max", {}, Parameter::Kind::Whole, TileCount().most, 0, 100'000};
        ParameterValues values;
        m_reader.read(mapping, m_reader.fieldsFor({&least, &most}, values));
        if (values[least] <= values[most])
            count = {values[least], values[most]};
        else
            m_reader.report(mapping.start(), Message::tr("“min” cannot be more than “max”."));
    }
    static TileType custom(const Behaviour &behaviour, TileType::Origin origin = TileType::Origin::Project)
    {
        TileType type = TileType::of(0, behaviour);
        type.origin = origin;
        return type;
    }

    TileType unknown() const { return custom(*m_schema.behaviourFor(Behaviour::Role::Unknown)); }

    /// The row that the entry's other keys adjust.
    TileType modelFor(Tile tile, const YamlNode &entry)
    {
        const YamlNode like = findCaseless(entry, u"like");
        const YamlNode is = findCaseless(entry, u"is");
        if (like && is)
            m_reader.report(is.keyNode().start(),
                            Message::tr("A tile takes “like” or “is”, and not both. Remove one."));
        if (like || is)
            return like ? copyOf(like) : withBehaviour(is);

        const TileType *standard = m_source == TileSource::Game ? m_schema.tiles.find(tile) : nullptr;
        if (tile == placedStartTile)
            return TileType::of(tile, *m_schema.behaviourFor(Behaviour::Role::Start));
        if (standard)
            return *standard;
        return custom(*m_schema.behaviourFor(Behaviour::Role::Decoration), TileType::Origin::Unstated);
    }

    TileType copyOf(const YamlNode &like)
    {
        const std::optional<Tile> tile = m_reader.characterOf(like);
        if (const TileType *standard = tile ? m_schema.tiles.find(*tile) : nullptr) {
            TileType type = *standard;
            type.origin = TileType::Origin::Project;
            return type;
        }
        if (tile)
            m_reader.report(
                like.start(),
                Message::tr("“like” must name a standard tile, and %1 is not one.").arg(describeCharacter(*tile)));
        return unknown();
    }

    TileType withBehaviour(const YamlNode &is)
    {
        QStringList ids;
        for (const Behaviour *behaviour : m_schema.behaviours)
            ids.append(behaviour->id);
        const std::optional<int> index = m_reader.choiceOf(is, ids);
        return index ? custom(*m_schema.behaviours[*index]) : unknown();
    }

    const SettingsSchema &m_schema;
    TileSource m_source;
    SettingsReader &m_reader;
    PictureReader &m_pictures;
};

} // namespace

void readTiles(const SettingsSchema &schema, SettingsReader &reader, PictureReader &pictures, const YamlNode &entries,
               Settings &settings)
{
    TileTable &table = settings.tiles;
    for (const YamlNode &entry : reader.entriesOf(entries)) {
        const std::optional<Tile> tile = reader.tileOf(entry.keyNode());
        if (table.rows.size() == limits::tiles && tile && isNumber(*tile) && !table.find(*tile))
            return reader.report(
                entry.keyNode().start(),
                Message::tr("The project has more than %1 tiles, which is the limit.").arg(limits::tiles));
        if (!tile)
            continue;
        const TileType type = TileReader(schema, settings.tileSource, reader, pictures).read(*tile, entry);
        // A standard tile that is only adjusted keeps its place in the palette.
        const auto old = std::ranges::find(table.rows, *tile, &TileType::tile);
        if (old != table.rows.end() && type.like == *tile) {
            *old = type;
            continue;
        }
        if (old != table.rows.end())
            table.rows.erase(old);
        table.rows.append(type);
    }
}

int smallestSide(const TileType &type)
{
    return type.is(Behaviour::Role::Start) ? 8 : 1;
}

bool isAllowedShape(const TileType &type, const Shape &shape)
{
    const Box &bounds = shape.bounds();
    return std::min(bounds.width(), bounds.height()) >= px(smallestSide(type)) && bounds.united(shapeRoom) == shapeRoom;
}

void giveShape(TileType &type, const Shape &shape)
{
    if (!std::exchange(type.hasOwnShape, true))
        type.usualAnchor = type.look.anchor;
    type.look.anchor = type.usualAnchor;
    type.setShape(shape);
    type.look.isCutToShape = type.behaviour->encloses && !shape.isBox() && shape.bounds().united(cellBox) == cellBox;
}

} // namespace tw
