#include "core/game/header/header_objects.h"

#include "core/game/game.h"
#include "core/game/header/header_editor.h"

namespace tw {

namespace {

using Fields = HeaderEditor::Fields;

/// The property that stands for an object's list, and the one that adds a key. No key of a header has a line end.
const QString listProperty = "\nlist";
const QString newKeyProperty = "\nnew";

void collectObjects(const Map &map, const YamlNode &node, const QString &list, QList<HeaderObject> &objects)
{
    constexpr int mostObjects = 5000;
    for (const YamlNode &child : node.children()) {
        if (objects.size() == mostObjects)
            return;
        const std::optional<Cell> first = anchorOf(map, child, u"x1", u"y1");
        const std::optional<Cell> second = anchorOf(map, child, u"x2", u"y2");
        if (node.isSequence() && first && second)
            objects.append({child, list, rectBetween(*first, *second), true});
        else if (const std::optional<Cell> cell = anchorOf(map, child); node.isSequence() && cell)
            objects.append({child, list, rectOf(*cell)});
        else
            collectObjects(map, child, list, objects);
    }
}

/// The corners keep the order that `like` has them in.
Fields coordinateFields(const HeaderEditor &editor, CellRect cells, bool isArea, const YamlNode &like = {})
{
    if (!isArea)
        return editor.fieldsOf(Cell::fromPoint(cells.topLeft()));

    const int top = editor.coordinatesOf({0, cells.top()}).y();
    const int bottom = editor.coordinatesOf({0, cells.bottom()}).y();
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

void placeAt(HeaderEditor &editor, const HeaderObject &object, CellRect cells)
{
    editor.update(object.node, coordinateFields(editor, cells, object.isArea, object.node));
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
    return (object.isArea ? QStringList{"x1", "y1", "x2", "y2"} : QStringList{"x", "y"})
        .contains(key, Qt::CaseInsensitive);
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
    for (const YamlNode &entry : map.headerFeatures().foreignEntries
             ? map.headerFeatures().foreignEntries(map.level.header)
             : QList<YamlNode>())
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
    HeaderEditor editor(map);
    placeAt(editor, object, cells);
    return {.header = editor.changes()};
}

Edit removeObject(const HeaderObject &object)
{
    return {.header = {{YamlChange::Kind::Remove, object.node.path()}}};
}

Edit addObject(const Map &map, CellRect cells, const std::optional<HeaderObject> &model)
{
    const bool isArea = model ? model->isArea : cells.size() != QSize(1, 1);
    YamlValue entry = YamlValue::mapping(coordinateFields(HeaderEditor(map), cells, isArea));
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
    if (value.isEmpty() || !trial || map.headerFeatures().foreignEntries(*trial).isEmpty()
        || (!taken.isNull() && !taken.isSequence()))
        return Message::tr("“%1” cannot be the name of a list of objects.").arg(value);
    return Edit{
        .header = {{YamlChange::Kind::Append, {value}, copyOf(object.node)}, removeObject(object).header.first()}};
}

QStringList followObjects(const Map &map, Edit &edit)
{
    if (!edit.reshape && !edit.shiftsCells)
        return {};
    const CellRect bounds({}, edit.reshape ? edit.reshape->size : map.grid().size());
    const auto follow = [&](HeaderEditor &editor, const HeaderObject &object) {
        // What was outside the map stays so. What is cut off with its cells goes.
        const CellRect moved = destinationOf(object, edit);
        const CellRect cells = map.grid().bounds().contains(object.cells) ? moved & bounds : moved;
        if (moved.isEmpty() || cells.isEmpty())
            editor.remove(object.node);
        else
            placeAt(editor, object, cells);
    };
    HeaderEditor editor(map, &edit);
    QStringList leftBehind;
    for (const HeaderObject &object : headerObjectsOf(map)) {
        HeaderEditor trial(map, &edit);
        follow(map.settings.objects.contains(object.list) ? editor : trial, object);
        if (!trial.changes().isEmpty() && !leftBehind.contains(object.list))
            leftBehind.append(object.list);
    }
    edit.header += editor.changes();
    return leftBehind;
}

} // namespace tw
