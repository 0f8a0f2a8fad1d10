#include "core/games/top_down/adventure/wiring_editing.h"

#include "core/game/header/header_editor.h"
#include "core/games/common/level_header.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/top_down/adventure/wiring.h"
#include "core/games/top_down/board.h"

namespace tw::top_down {

namespace {

using Kind = Formula::Kind;

bool holds(const Map &map, Cell cell, const Behaviour &behaviour)
{
    return map.tiles().behaviourOf(map.grid().at(cell)) == &behaviour;
}

/// Collects changes to the adventure's switches and gates.
class WiringEditor : public HeaderEditor
{
public:
    explicit WiringEditor(const Map &map, const Edit *edit = nullptr)
        : HeaderEditor(map, edit), m_wiring(Wiring::of(map))
    {
    }

    const Wiring &wiring() const { return m_wiring; }

    /// Gives the switch an entry, and an id, if it has none.
    QString idOf(Cell cell, bool startsOn = false)
    {
        const Wiring::Switch *entry = m_wiring.switchAt(cell);
        if (entry && !entry->id.isEmpty())
            return entry->id;
        if (m_newIds.contains(cell))
            return m_newIds[cell];
        QString id;
        for (int number = 1; id.isEmpty() || isTaken(id); ++number)
            id = "switch" + QString::number(number);
        if (entry)
            set(entry->node, u"id", YamlValue::text(id));
        else
            appendAt(keys::switches, cell, {{"id", YamlValue::text(id)}},
                     startsOn ? Fields{{"state", YamlValue::literal("on")}} : Fields());
        return m_newIds[cell] = id;
    }

    bool isTaken(const QString &id) const
    {
        return std::ranges::count(m_wiring.switches, id, &Wiring::Switch::id) > 0
            || std::ranges::count(m_newIds, id) > 0;
    }

    void setFormula(Cell gate, const std::optional<Formula> &formula)
    {
        const Wiring::Gate *entry = m_wiring.gateAt(gate);
        if (entry && !formula)
            remove(entry->node);
        else if (entry && formula != entry->formula)
            set(entry->node, u"open_if", formula->toYaml());
        else if (!entry && formula)
            appendAt(keys::gates, gate, {}, {{"open_if", formula->toYaml()}});
    }

    /// Term by term, so that the formula keeps its layout and its comments.
    void renameIn(const YamlNode &formula, const QString &from, const QString &to)
    {
        for (const YamlNode &child : formula.children()) {
            if (child.isScalar() && child.value() == from)
                change({YamlChange::Kind::Set, child.path(), YamlValue::text(to)});
            else
                renameIn(child, from, to);
        }
    }

private:
    void appendAt(QStringView list, Cell cell, Fields fields, const Fields &after)
    {
        std::ranges::copy(fieldsOf(cell), std::back_inserter(fields));
        std::ranges::copy(after, std::back_inserter(fields));
        append(list, fields);
    }

    Wiring m_wiring;
    QHash<Cell, QString> m_newIds;
};

Message malformedFormula()
{
    return Message::tr("This gate's formula has a mistake, and would be lost. Mend it in the text first.");
}

Result<Edit> connectSwitch(const Map &map, Link link)
{
    if (holds(map, link.from, behaviours::gate()))
        std::swap(link.from, link.to);
    if (!holds(map, link.from, behaviours::toggleSwitch()) || !holds(map, link.to, behaviours::gate()))
        return Message::tr("Drag from a switch to a gate.");
    WiringEditor editor(map);
    const Wiring::Gate *gate = editor.wiring().gateAt(link.to);
    if (gate && !gate->formula && keys::find(gate->node, u"open_if"))
        return malformedFormula();
    const Formula term{Kind::SwitchIsOn, editor.idOf(link.from)};
    bool isWired = false;
    if (gate && gate->formula)
        gate->formula->forEachSwitch([&](const Formula &each, bool) { isWired |= each.id == term.id; });
    if (isWired)
        return Message::tr("That switch already works this gate. Properties has the formula.");
    editor.setFormula(link.to, gate && gate->formula ? Formula{Kind::And, {}, {*gate->formula, term}} : term);
    return Edit{.header = editor.changes()};
}

Result<Edit> disconnectSwitch(const Map &map, Link link)
{
    WiringEditor editor(map);
    const Wiring::Gate *gate = editor.wiring().gateAt(link.to);
    const Wiring::Switch *source = editor.wiring().switchAt(link.from);
    if (gate && gate->formula && source)
        editor.setFormula(link.to, gate->formula->without({source->id}));
    return Edit{.header = editor.changes()};
}

// A term's key in Properties is its indexes from the root. Its value is the word of its kind, or its switch's cell.

QString valueOf(Cell cell)
{
    return QString("%1,%2").arg(cell.column).arg(cell.row);
}

QList<Cell> offeredSwitches(const Map &map)
{
    constexpr qsizetype mostOffered = 50;
    QList<Cell> cells;
    for (const TileType &type : map.tiles().rows)
        cells += type.behaviour == &behaviours::toggleSwitch() ? map.grid().find(type.tile) : QList<Cell>();
    return cells.mid(0, mostOffered);
}

void listTerm(const Wiring &wiring, const Formula &term, Property row, QList<Property> &rows)
{
    row.value = term.kind == Kind::SwitchIsOn ? valueOf(wiring.switches[term.switchNumber].cell.value_or(Cell()))
                                              : Formula::words()[int(term.kind)];
    rows.append(row);
    for (size_t index = 0; index < term.terms.size(); ++index) {
        const Message joiner = term.kind == Kind::And ? Message::tr("and") : Message::tr("or");
        listTerm(wiring, term.terms[index],
                 {row.key + '/' + QString::number(index),
                  index == 0 ? Message::verbatim("↳") : joiner,
                  row.kind,
                  {},
                  row.choices,
                  row.depth + 1},
                 rows);
    }
}

QList<Property> gateProperties(const Map &map, const Wiring &wiring, Cell cell)
{
    Property root{"formula", Message::tr("Open if"), Property::Kind::Choice, {}, {{"", Message::tr("(nothing)")}}};
    for (const Cell source : offeredSwitches(map)) {
        const Wiring::Switch *entry = wiring.switchAt(source);
        const QString name = entry && !entry->id.isEmpty() ? printable(entry->id.left(20)) : describeCell(map, source);
        root.choices.append({valueOf(source), Message::tr("%1 is on").arg(name)});
    }
    root.choices += {{"and", Message::tr("both of:")}, {"or", Message::tr("either of:")}, {"not", Message::tr("not:")}};
    const Wiring::Gate *gate = wiring.gateAt(cell);
    if (!gate)
        return {root};
    if (!gate->formula)
        return {{root.key, root.label, Property::Kind::Fixed, Message::tr("(see Problems)").toString()}};
    QList<Property> rows;
    listTerm(wiring, *gate->formula, root, rows);
    return rows;
}

QList<Property> listProperties(const Map &map, std::optional<Cell> cell)
{
    if (!cell)
        return common::levelProperties(map);
    if (holds(map, *cell, behaviours::gate()))
        return gateProperties(map, Wiring::of(map), *cell);
    if (!holds(map, *cell, behaviours::toggleSwitch()))
        return {};
    const Wiring wiring = Wiring::of(map);
    const Wiring::Switch *entry = wiring.switchAt(*cell);
    return {{"id", Message::tr("Name"), Property::Kind::Text, entry ? entry->id : QString()},
            {"state",
             Message::tr("Starts"),
             Property::Kind::Choice,
             entry && entry->isOn ? "on" : "off",
             {{"off", Message::tr("Off")}, {"on", Message::tr("On")}}}};
}

/// The term as another kind, with as much as can be kept of it. An empty id stands for no term.
Formula reshaped(Formula term, const QString &value, const QList<Cell> &switches, WiringEditor &editor)
{
    if (const auto chosen = std::ranges::find(switches, value, valueOf); chosen != switches.end())
        return {Kind::SwitchIsOn, editor.idOf(*chosen)};
    if (value.isEmpty() || switches.isEmpty())
        return {};
    if (term == Formula())
        term.id = editor.idOf(switches.first());
    const auto kind = Kind(std::max<qsizetype>(Formula::words().indexOf(value), 1));
    if (kind == Kind::Not)
        return term.kind == Kind::Not ? term : Formula{kind, {}, {term}};
    if (term.terms.size() >= 2)
        return {kind, {}, term.terms};
    const auto other = std::ranges::find_if(switches, [&](Cell cell) { return editor.idOf(cell) != term.id; });
    return {kind, {}, {term, {Kind::SwitchIsOn, editor.idOf(other == switches.end() ? switches.first() : *other)}}};
}

Result<Edit> setTerm(const Map &map, Cell cell, const QString &key, const QString &value)
{
    WiringEditor editor(map);
    const Wiring::Gate *gate = editor.wiring().gateAt(cell);
    if (gate && !gate->formula)
        return malformedFormula();
    Formula root = gate ? *gate->formula : Formula();
    Formula *term = &root;
    for (const QString &index : key.split('/').sliced(1)) {
        if (index.toUInt() >= term->terms.size())
            return Edit();
        term = &term->terms[index.toUInt()];
    }
    *term = reshaped(*term, value, offeredSwitches(map), editor);
    editor.setFormula(cell, root.without({}));
    return Edit{.header = editor.changes()};
}

Result<Edit> setSwitchProperty(const Map &map, Cell cell, const QString &key, const QString &value)
{
    WiringEditor editor(map);
    const Wiring::Switch *entry = editor.wiring().switchAt(cell);
    const QString text = value.trimmed();
    if (key == u"id" && (text.isEmpty() || editor.isTaken(text)))
        return Message::tr("A switch needs a name that no other has.");
    const QString old = editor.idOf(cell, text == u"on" && key == u"state");
    QList<YamlChange> changes = editor.changes();
    if (!entry && key == u"id")
        changes.first().value.children.front().value = text;
    if (!entry)
        return Edit{.header = changes};
    editor.set(entry->node, key, key == u"id" ? YamlValue::text(text) : YamlValue::literal(text));
    for (const Wiring::Gate &gate : editor.wiring().gates) {
        if (key == u"id" && gate.isOnItsTile && gate.formula)
            editor.renameIn(keys::find(gate.node, u"open_if"), old, text);
    }
    return Edit{.header = editor.changes()};
}

Message followTiles(const Map &map, Edit &edit)
{
    WiringEditor editor(map, &edit);
    QSet<QString> lostIds;
    for (const Wiring::Switch &entry : editor.wiring().switches) {
        if (!editor.follow(entry.node, entry.cell, entry.isOnItsTile))
            lostIds.insert(entry.id);
    }
    for (const Wiring::Gate &entry : editor.wiring().gates) {
        const auto kept = entry.formula ? entry.formula->without(lostIds) : std::nullopt;
        if (entry.formula && !kept)
            editor.remove(entry.node);
        else if (editor.follow(entry.node, entry.cell, entry.isOnItsTile) && kept != entry.formula)
            editor.set(entry.node, u"open_if", kept->toYaml());
    }
    edit.header += editor.changes();
    return {};
}

} // namespace

Links adventureLinks()
{
    return {[](const Map &) { return true; }, connectSwitch, disconnectSwitch, Links::Owner::Target};
}

Properties adventureProperties()
{
    return {listProperties,
            [](const Map &map, std::optional<Cell> cell, const QString &key, const QString &value) -> Result<Edit> {
                if (!cell)
                    return common::setLevelProperty(map, key, value);
                if (holds(map, *cell, behaviours::gate()))
                    return setTerm(map, *cell, key, value);
                return holds(map, *cell, behaviours::toggleSwitch()) ? setSwitchProperty(map, *cell, key, value)
                                                                     : Edit();
            },
            common::setLevelProperty};
}

HeaderUpkeep adventureUpkeep()
{
    return {followTiles};
}

} // namespace tw::top_down
