#include "core/games/platformer/editing/wiring_editor.h"

#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/sim/terrain.h"

namespace tw::platformer {

WiringEditor::WiringEditor(const Map &map, const Edit *edit)
    : HeaderEditor(map, edit), m_wiring(Wiring::read(map.level.header, map.grid().height()))
{
}

void WiringEditor::setVerb(const Action &action, Verb verb)
{
    set(action.node, keys::action, YamlValue::literal(spellingOf(verb)));
}

void WiringEditor::setState(const Reference &entry, const QString &state)
{
    set(entry.node, keys::state, YamlValue::literal(state));
}

void WiringEditor::addAction(const SwitchEntry &entry, Turn when, Verb verb, Cell gate)
{
    change({YamlChange::Kind::Append, entry.node.path() / keys::spelling(entry.node, keyOf(when)),
            actionNode(verb, gate)});
}

void WiringEditor::addSwitch(Cell cell, bool isOn, const QList<NewAction> &actions)
{
    Fields fields = fieldsOf(cell);
    if (isOn)
        fields.emplace_back(keys::state.toString(), YamlValue::literal("on"));
    for (const Turn turn : {Turn::On, Turn::Off}) {
        std::vector<YamlValue> list;
        for (const NewAction &action : actions) {
            if (action.when == turn)
                list.push_back(actionNode(action.verb, action.gate));
        }
        if (!list.empty())
            fields.emplace_back(keyOf(turn).toString(), YamlValue::sequence(list));
    }
    append(keys::switches, fields);
}

void WiringEditor::addOpenGate(Cell cell)
{
    Fields fields = fieldsOf(cell);
    fields.emplace_back(keys::state.toString(), YamlValue::literal("open"));
    append(keys::gates, fields);
}

YamlValue WiringEditor::actionNode(Verb verb, Cell gate) const
{
    Fields fields = verb == Verb::Disable ? Fields() : fieldsOf(gate);
    fields.emplace(fields.begin(), keys::action.toString(), YamlValue::literal(spellingOf(verb)));
    return YamlValue::mapping(fields);
}

QString WiringEditor::spellingOf(Verb verb) const
{
    for (const SwitchEntry &entry : m_wiring.switches) {
        for (const Action &action : entry.actions) {
            if (action.aimsAtGate() && keys::find(action.node, keys::action).value().contains('_'))
                return wordOf(verb).toString().replace('-', '_');
        }
    }
    return wordOf(verb).toString();
}

} // namespace tw::platformer
