#include "core/game/header_objects.h"

#include "core/game/game.h"

namespace tw {

namespace {

using Fields = std::vector<std::pair<QString, YamlValue>>;

/// The property that stands for an object's list, and the one that adds a key. No key of a header has a line end.
const QString listProperty = "\nlist";
const QString newKeyProperty = "\nnew";

/// Cells and the game's coordinates turn into each other in the same way.
int flippedRow(const Map &map, int row, int height)
{
    return map.game->origin == Origin::BottomLeft ? height - 1 - row : row;
}

std::optional<Cell> cellOf(const Map &map, const YamlNode &entry, QStringView xKey, QStringView yKey)
{
    const std::optional<int> x = entry.find(xKey).toInt();
    const std::optional<int> y = entry.find(yKey).toInt();
    const auto isSane = [](std::optional<int> number) { return number >= -limits::side && number <= 2 * limits::side; };
    return isSane(x) && isSane(y) ? std::optional(Cell{*x, flippedRow(map, *y, map.grid().height())}) : std::nullopt;
}

void collectObjects(const Map &map, const YamlNode &node, const QString &list, QList<HeaderObject> &objects)
{
    constexpr int mostObjects = 5000;
    for (const YamlNode &child : node.children()) {
        if (objects.size() == mostObjects)
            return;
        const std::optional<Cell> first = cellOf(map, child, u"x1", u"y1");
        const std::optional<Cell> second = cellOf(map, child, u"x2", u"y2");
        if (node.isSequence() && first && second)
            objects.append({child, list, rectBetween(*first, *second), true});
        else if (const std::optional<Cell> cell = cellOf(map, child, u"x", u"y"); node.isSequence() && cell)
            objects.append({child, list, rectOf(*cell)});
        else
            collectObjects(map, child, list, objects);
    }
}

/// In a grid of this height. The corners keep the order that `like` has them in.
Fields coordinateFields(const Map &map, CellRect cells, bool isArea, int height, const YamlNode &like = {})
{
    const int top = flippedRow(map, cells.top(), height);
    const int bottom = flippedRow(map, cells.bottom(), height);
    if (!isArea)
        return {{"x", YamlValue::number(cells.left())}, {"y", YamlValue::number(top)}};

    const auto ordered = [&](QStringView first, QStringView second, int a, int b) {
        return (like.find(first).toInt() > like.find(second).toInt()) == (a > b) ? std::pair(a, b) : std::pair(b, a);
    };
    const auto [x1, x2] = ordered(u"x1", u"x2", cells.left(), cells.right());
    const auto [y1, y2] = ordered(u"y1", u"y2", top, bottom);
    return {{"x1", YamlValue::number(x1)},
            {"y1", YamlValue::number(y1)},
            {"x2", YamlValue::number(x2)},
            {"y2", YamlValue::number(y2)}};
}

QList<YamlChange> placeAt(const Map &map, const HeaderObject &object, CellRect cells, int height)
{
    QList<YamlChange> changes;
    for (const auto &[key, value] : coordinateFields(map, cells, object.isArea, height, object.node)) {
        if (object.node.find(key).toInt() != value.value.toInt())
            changes.append({YamlChange::Kind::Set, object.node.path() / key, value});
    }
    return changes;
}

YamlValue copyOf(const YamlNode &node)
{
    YamlValue value = node.isPlain() ? YamlValue::literal(node.value()) : YamlValue::text(node.value());
    value.kind = node.kind();
    value.key = node.key();
    value.isFlow = node.isFlow();
    std::ranges::transform(node.children(), std::back_inserter(value.children), copyOf);
    return value;
}

bool isCoordinate(const HeaderObject &object, const QString &key)
{
    return (object.isArea ? QStringList{"x1", "y1", "x2", "y2"} : QStringList{"x", "y"}).contains(key);
}

/// Where the edit takes an object. A reshape stretches an area; a move takes it only if both its corners go.
CellRect destinationOf(const HeaderObject &object, const Edit &edit)
{
    const Cell first = Cell::fromPoint(object.cells.topLeft());
    const Cell last = Cell::fromPoint(object.cells.bottomRight());
    if (edit.reshape) {
        const auto shifted = [&](Cell cell) {
            const auto along = [](Shift shift, int index) {
                return index < shift.at ? index : std::max(index + shift.count, shift.at);
            };
            return Cell{along(edit.reshape->columns, cell.column), along(edit.reshape->rows, cell.row)};
        };
        const Cell end = shifted(last + Cell{1, 1}) - Cell{1, 1};
        const auto keptEnd = [](Shift shift, int index, int cutEnd) { return shift(index).value_or(cutEnd); };
        return {shifted(first).toPoint(),
                QPoint(keptEnd(edit.reshape->columns, last.column, end.column),
                       keptEnd(edit.reshape->rows, last.row, end.row))};
    }
    const std::optional<Cell> newFirst = edit.destinationOf(first);
    const std::optional<Cell> newLast = edit.destinationOf(last);
    const CellRect moved = newFirst && newLast ? rectBetween(*newFirst, *newLast) : object.cells;
    return moved.size() == object.cells.size() ? moved : object.cells;
}

} // namespace

QString HeaderObject::label() const
{
    for (const QStringView key : {QStringView(u"name"), QStringView(u"id"), QStringView(u"type")}) {
        if (const YamlNode name = node.find(key); name.isScalar())
            return list + ": " + name.value();
    }
    return list;
}

QList<HeaderObject> headerObjectsOf(const Map &map)
{
    QList<HeaderObject> objects;
    for (const YamlNode &entry :
         map.game->foreignEntries ? map.game->foreignEntries(map.level.header) : QList<YamlNode>())
        collectObjects(map, entry, entry.key(), objects);
    return objects;
}

std::optional<HeaderObject> headerObjectAt(const Map &map, Cell cell)
{
    QList<HeaderObject> covering = headerObjectsOf(map);
    covering.removeIf([&](const HeaderObject &object) { return !object.cells.contains(cell.toPoint()); });
    if (covering.isEmpty())
        return std::nullopt;
    return std::ranges::min(
        covering, {}, [](const HeaderObject &object) { return qint64(object.cells.width()) * object.cells.height(); });
}

Mark markOf(const HeaderObject &object)
{
    constexpr std::array<quint32, 5> colours{0x0b7285, 0xae3ec9, 0xd9480f, 0x2b8a3e, 0x364fc7};
    const QRectF area(object.cells);
    return {object.isArea ? Mark::Shape::Area : Mark::Shape::Pin, area.topLeft(), area.bottomRight(),
            colours[qChecksum(object.list.toUtf8()) % colours.size()], object.label()};
}

Edit moveObject(const Map &map, const HeaderObject &object, CellRect cells)
{
    return {.header = placeAt(map, object, cells, map.grid().height())};
}

Edit removeObject(const HeaderObject &object)
{
    return {.header = {{YamlChange::Kind::Remove, object.node.path()}}};
}

Edit addObject(const Map &map, CellRect cells, const std::optional<HeaderObject> &model)
{
    const bool isArea = model ? model->isArea : cells.size() != QSize(1, 1);
    YamlValue entry = YamlValue::mapping(coordinateFields(map, cells, isArea, map.grid().height()));
    if (!model) {
        QStringList unused = map.settings.objects;
        for (const HeaderObject &other : headerObjectsOf(map))
            unused.removeAll(other.list);
        const QString list = unused.value(0, isArea ? "areas" : "markers");
        return {.header = {{YamlChange::Kind::Append, {list}, entry}}};
    }
    for (const YamlNode &field : model->node.children()) {
        if (!isCoordinate(*model, field.key()))
            entry.children.push_back(copyOf(field));
    }
    return {.header = {{YamlChange::Kind::Append, model->node.parent().path(), entry}}};
}

QList<Property> objectProperties(const Map &map, const HeaderObject &object)
{
    Property list{listProperty, Message::tr("List"), Property::Kind::Text, object.list};
    QStringList names = map.settings.objects;
    for (const HeaderObject &other : headerObjectsOf(map))
        names.append(other.list);
    names.removeDuplicates();
    for (const QString &name : std::as_const(names))
        list.choices.append({name, Message::verbatim(name)});

    QList<Property> properties{list};
    for (const YamlNode &field : object.node.children()) {
        if (!isCoordinate(object, field.key()))
            properties.append(Property::of(field));
    }
    return properties << Property{newKeyProperty, Message::tr("Add “key: value”")};
}

Result<Edit> setObjectProperty(const Map &map, const HeaderObject &object, const QString &key, const QString &value)
{
    if (key == newKeyProperty) {
        const QString added = value.section(':', 0, 0).trimmed();
        if (added.isEmpty() || value.section(':', 1).trimmed().isEmpty())
            return Message::tr("Write a key, a colon and a value, as in “speed: 2”.");
        if (isCoordinate(object, added))
            return Message::tr("“%1” says where the object is. Drag it on the map to change that.").arg(added);
        return setObjectProperty(map, object, added, value.section(':', 1).trimmed());
    }
    if (key != listProperty)
        return Edit{.header = {Property::change(object.node, key, value)}};

    const auto trial = YamlNode::parse({YamlValue::text(value).source() + ": [0]"});
    const YamlNode taken = map.level.header.find(value);
    if (value.isEmpty() || !trial || map.game->foreignEntries(*trial).isEmpty()
        || (!taken.isNull() && !taken.isSequence()))
        return Message::tr("“%1” cannot be the name of a list of objects.").arg(value);
    return Edit{
        .header = {{YamlChange::Kind::Append, {value}, copyOf(object.node)}, removeObject(object).header.first()}};
}

QStringList followObjects(const Map &map, Edit &edit)
{
    if (!edit.reshape && !edit.shiftsCells)
        return {};
    const QSize size = edit.reshape ? edit.reshape->size : map.grid().size();
    QStringList leftBehind;
    QList<YamlChange> removals;
    for (const HeaderObject &object : headerObjectsOf(map)) {
        // What was outside the map stays so. What is cut off with its cells goes.
        const bool wasInside = map.grid().bounds().contains(object.cells);
        const CellRect cells =
            wasInside ? destinationOf(object, edit) & CellRect({}, size) : destinationOf(object, edit);
        const bool isCut = cells.isEmpty() || destinationOf(object, edit).isEmpty();
        const QList<YamlChange> changes =
            isCut ? removeObject(object).header : placeAt(map, object, cells, size.height());
        if (!map.settings.objects.contains(object.list))
            leftBehind += changes.isEmpty() ? QStringList() : QStringList{object.list};
        else if (isCut)
            removals = changes + removals;
        else
            edit.header += changes;
    }
    edit.header += removals;
    leftBehind.removeDuplicates();
    return leftBehind;
}

} // namespace tw
