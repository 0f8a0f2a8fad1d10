#include "core/games/platformer/editing/wiring_editor.h"

#include "core/games/platformer/sim/terrain.h"
#include "core/games/platformer/sim/wiring_keys.h"

namespace tw::platformer {

WiringEditor::WiringEditor(const Map &map, int height)
    : m_header(map.level.header), m_height(height), m_wiring(Wiring::read(m_header, map.grid().height()))
{
}

void WiringEditor::set(const Reference &entry, QStringView key, const YamlValue &value)
{
    m_set.append({YamlChange::Kind::Set, entry.node.path() / keys::spelling(entry.node, key), value});
}

void WiringEditor::move(const Reference &reference, Cell cell)
{
    for (const auto &[key, value] : coordinates(cell)) {
        if (keys::find(reference.node, key).toInt() != value.value.toInt())
            set(reference, key, value);
    }
}

void WiringEditor::setVerb(const Action &action, Verb verb)
{
    set(action, keys::action, YamlValue::literal(spellingOf(verb)));
}

void WiringEditor::setState(const Reference &entry, const QString &state)
{
    set(entry, keys::state, YamlValue::literal(state));
}

void WiringEditor::addAction(const SwitchEntry &entry, Turn when, Verb verb, Cell gate)
{
    m_appended.append({YamlChange::Kind::Append, entry.node.path() / keys::spelling(entry.node, keyOf(when)),
                       actionNode(verb, gate)});
}

void WiringEditor::addSwitch(Cell cell, bool isOn, const QList<NewAction> &actions)
{
    Fields fields = coordinates(cell);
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
    m_appended.append(
        {YamlChange::Kind::Append, {keys::spelling(m_header, keys::switches)}, YamlValue::mapping(fields)});
}

void WiringEditor::addOpenGate(Cell cell)
{
    Fields fields = coordinates(cell);
    fields.emplace_back(keys::state.toString(), YamlValue::literal("open"));
    m_appended.append({YamlChange::Kind::Append, {keys::spelling(m_header, keys::gates)}, YamlValue::mapping(fields)});
}

QList<YamlChange> WiringEditor::changes() const
{
    QList<YamlChange> all = m_set + m_appended;
    QList<YamlPath> lastFirst = m_removed;
    std::ranges::sort(lastFirst,
                      [](const YamlPath &a, const YamlPath &b) { return std::ranges::lexicographical_compare(b, a); });
    for (const YamlPath &path : lastFirst)
        all.append({YamlChange::Kind::Remove, path});
    return all;
}

WiringEditor::Fields WiringEditor::coordinates(Cell cell) const
{
    const QPoint point = toGame(cell, m_height);
    return {{keys::x.toString(), YamlValue::number(point.x())}, {keys::y.toString(), YamlValue::number(point.y())}};
}

YamlValue WiringEditor::actionNode(Verb verb, Cell gate) const
{
    Fields fields = verb == Verb::Disable ? Fields() : coordinates(gate);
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
