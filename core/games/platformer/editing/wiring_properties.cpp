#include "core/game/game.h"
#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/editing/wiring_editor.h"
#include "core/games/platformer/sim/terrain.h"

#include <span>

namespace tw::platformer {
namespace {

constexpr auto stateKey = "state";

bool isMonsterAt(const Map &map, Cell cell)
{
    return TerrainTile::of(map.grid().at(cell), map.tiles()).traits.isMonster;
}

/// One thing that a switch may do on one turn: work a gate, or with no gate, disable itself.
struct Slot
{
    Turn when = Turn::On;
    std::optional<Cell> gate;

    QString key() const
    {
        return QString("%1 %2 %3").arg(int(when)).arg(gate ? gate->column : -1).arg(gate ? gate->row : -1);
    }
    bool holds(const Action &action) const
    {
        return action.when == when
            && (gate ? action.aimsAtGate() && action.cell == gate : action.verb == Verb::Disable);
    }
};

std::span<const Action> actionsOf(const SwitchEntry *entry)
{
    return entry ? std::span(entry->actions) : std::span<const Action>();
}

QList<Slot> slotsOf(const SwitchEntry *entry)
{
    // A longer form would be of no use: the text is quicker.
    constexpr int mostGates = 100;
    QList<Cell> gates;
    for (const Action &action : actionsOf(entry)) {
        if (action.aimsAtGate() && action.cell && gates.size() < mostGates && !gates.contains(*action.cell))
            gates.append(*action.cell);
    }
    QList<Slot> all;
    for (const Turn turn : {Turn::On, Turn::Off}) {
        for (const Cell gate : gates)
            all.append({turn, gate});
        all.append({turn, std::nullopt});
    }
    return all;
}

Property slotProperty(const Map &map, const SwitchEntry *entry, const Slot &slot)
{
    Property property{slot.key(), {}, Property::Kind::Choice};
    if (slot.gate) {
        property.label = (slot.when == Turn::On ? Message::tr("On: gate %1") : Message::tr("Off: gate %1"))
                             .arg(describeCell(map, *slot.gate));
        property.choices = {{"", Message::tr("Leave it")},
                            {wordOf(Verb::OpenGate).toString(), Message::tr("Open it")},
                            {wordOf(Verb::CloseGate).toString(), Message::tr("Close it")}};
    } else {
        property.label =
            slot.when == Turn::On ? Message::tr("After it is turned on") : Message::tr("After it is turned off");
        property.choices = {{"", Message::tr("It can be hit again")},
                            {wordOf(Verb::Disable).toString(), Message::tr("It stays that way")}};
    }
    for (const Action &action : actionsOf(entry)) {
        if (slot.holds(action))
            property.value = wordOf(action.verb).toString();
    }
    return property;
}

/// A monster works its gates once, as it dies.
QList<Property> bossProperties(const Map &map, const SwitchEntry *entry)
{
    QList<Property> properties;
    for (const Slot &slot : slotsOf(entry)) {
        if (!slot.gate || slot.when != Turn::On)
            continue;
        properties.append(slotProperty(map, entry, slot));
        properties.last().label = Message::tr("When killed: gate %1").arg(describeCell(map, *slot.gate));
    }
    return properties;
}

void setSlot(WiringEditor &editor, Cell switchCell, const Slot &slot, const QString &value)
{
    std::optional<Verb> verb;
    for (const Verb each : {Verb::OpenGate, Verb::CloseGate, Verb::Disable}) {
        if (value == wordOf(each))
            verb = each;
    }
    const SwitchEntry *entry = editor.wiring().switchAt(switchCell);
    if (!entry) {
        if (verb)
            editor.addSwitch(switchCell, false, {{slot.when, *verb, {}}});
        return;
    }
    bool exists = false;
    for (const Action &action : entry->actions) {
        if (slot.holds(action) && verb)
            editor.setVerb(action, *verb);
        else if (slot.holds(action))
            editor.remove(action.node);
        exists |= slot.holds(action);
    }
    if (verb && !exists)
        editor.addAction(*entry, slot.when, *verb, slot.gate.value_or(Cell()));
}

} // namespace

QList<Property> cellProperties(const Map &map, Cell cell)
{
    const bool isGate = isTerminal(map, cell, Terminal::Gate);
    if (!isGate && !isTerminal(map, cell, Terminal::Source))
        return {};
    const Wiring wiring = Wiring::read(map.level.header, map.grid().height());
    if (isGate) {
        const GateEntry *entry = wiring.gateAt(cell);
        return {{stateKey,
                 Message::tr("Starts"),
                 Property::Kind::Choice,
                 entry && entry->isOpen.value_or(false) ? "open" : "closed",
                 {{"closed", Message::tr("Closed")}, {"open", Message::tr("Open", "a gate's state")}}}};
    }
    const SwitchEntry *entry = wiring.switchAt(cell);
    if (isMonsterAt(map, cell))
        return bossProperties(map, entry);
    QList<Property> properties{{stateKey,
                                Message::tr("Starts"),
                                Property::Kind::Choice,
                                entry && entry->isOn.value_or(false) ? "on" : "off",
                                {{"off", Message::tr("Off")}, {"on", Message::tr("On")}}}};
    for (const Slot &slot : slotsOf(entry))
        properties.append(slotProperty(map, entry, slot));
    return properties;
}

Result<Edit> setCellProperty(const Map &map, Cell cell, const QString &key, const QString &value)
{
    WiringEditor editor(map);
    const SwitchEntry *switchCell = editor.wiring().switchAt(cell);
    const bool isGate = isTerminal(map, cell, Terminal::Gate);
    const Reference *entry = isGate ? static_cast<const Reference *>(editor.wiring().gateAt(cell)) : switchCell;
    if (key == stateKey && entry)
        editor.setState(*entry, value);
    else if (key == stateKey && value == u"open")
        editor.addOpenGate(cell);
    else if (key == stateKey && value == u"on")
        editor.addSwitch(cell, true, {});
    for (const Slot &slot : slotsOf(switchCell)) {
        if (slot.key() == key)
            setSlot(editor, cell, slot, value);
    }
    return Edit{.header = editor.changes()};
}

Result<Edit> connectSwitch(const Map &map, Link link)
{
    if (isTerminal(map, link.from, Terminal::Gate))
        std::swap(link.from, link.to);
    if (!isTerminal(map, link.from, Terminal::Source) || !isTerminal(map, link.to, Terminal::Gate))
        return Message::tr("A wire goes from a switch, or from a monster, to a gate.");

    WiringEditor editor(map);
    const SwitchEntry *switchCell = editor.wiring().switchAt(link.from);
    const GateEntry *gate = editor.wiring().gateAt(link.to);
    if (switchCell && std::ranges::any_of(switchCell->actions, [&](const Action &action) {
            return action.aimsAtGate() && action.cell == link.to;
        }))
        return Message::tr("These two are already wired.");

    // Whatever state each starts in, the first hit changes the gate.
    const bool onOpens = (switchCell && switchCell->isOn.value_or(false)) == (gate && gate->isOpen.value_or(false));
    QList<WiringEditor::NewAction> actions{{Turn::On, onOpens ? Verb::OpenGate : Verb::CloseGate, link.to}};
    if (!isMonsterAt(map, link.from))
        actions.append({Turn::Off, onOpens ? Verb::CloseGate : Verb::OpenGate, link.to});
    if (switchCell) {
        for (const WiringEditor::NewAction &action : std::as_const(actions))
            editor.addAction(*switchCell, action.when, action.verb, action.gate);
    } else {
        editor.addSwitch(link.from, false, actions);
    }
    return Edit{.header = editor.changes()};
}

Result<Edit> disconnectSwitch(const Map &map, Link link)
{
    WiringEditor editor(map);
    for (const SwitchEntry &entry : editor.wiring().switches) {
        for (const Action &action : entry.actions) {
            if (entry.cell == link.from && action.aimsAtGate() && action.cell == link.to)
                editor.remove(action.node);
        }
    }
    return Edit{.header = editor.changes()};
}

} // namespace tw::platformer
