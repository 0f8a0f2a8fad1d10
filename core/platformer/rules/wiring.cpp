#include "core/platformer/rules/wiring.h"

#include "core/platformer/format/keys.h"
#include "core/platformer/rules/terrain.h"

namespace tw::platformer {
namespace {

/// The `state` of an entry: false if it has none, and nothing if it is neither word.
std::optional<bool> stateOf(const YamlNode &entry, const QStringList &yes, const QStringList &no)
{
    const YamlNode *state = keys::find(entry, keys::state);
    if (!state || state->isNull() || no.contains(state->value, Qt::CaseInsensitive))
        return false;
    return yes.contains(state->value, Qt::CaseInsensitive) ? std::optional(true) : std::nullopt;
}

Verb verbOf(const YamlNode &action)
{
    const YamlNode *word = keys::find(action, keys::action);
    if (!word || word->isNull())
        return Verb::Missing;
    for (const Verb verb : {Verb::OpenGate, Verb::CloseGate, Verb::Disable}) {
        if (keys::means(word->value, wordOf(verb)))
            return verb;
    }
    return Verb::Unknown;
}

std::vector<Reference> listIn(const Reference &owner, QStringView key, int height, Wiring &wiring)
{
    const YamlNode *list = keys::find(*owner.node, key);
    if (!list || list->isNull())
        return {};
    if (!list->isSequence()) {
        wiring.notLists.push_back(list);
        return {};
    }
    std::vector<Reference> references;
    for (const YamlNode &item : list->children) {
        const YamlNode *x = keys::find(item, keys::x);
        const YamlNode *y = keys::find(item, keys::y);
        const std::optional<int> column = x ? x->toInt() : std::nullopt;
        const std::optional<int> level = y ? y->toInt() : std::nullopt;
        references.push_back({&item, owner.path / list->key / sizeOf(references),
                              column && level ? std::optional(fromGame({*column, *level}, height)) : std::nullopt});
    }
    return references;
}

template <class Entry>
const Entry *entryAt(const std::vector<Entry> &entries, Cell cell)
{
    const auto entry = std::ranges::find_if(entries, [&](const Entry &each) { return each.cell == cell; });
    return entry == entries.end() ? nullptr : &*entry;
}

} // namespace

Wiring Wiring::read(const YamlNode &header, int height)
{
    Wiring wiring;
    const Reference root{&header, {}, {}};
    for (const Reference &entry : listIn(root, keys::switches, height, wiring)) {
        SwitchEntry lever{entry, stateOf(*entry.node, {"on", "true", "yes"}, {"off", "false", "no"}), {}};
        for (const Turn turn : {Turn::On, Turn::Off}) {
            for (const Reference &action : listIn(entry, keyOf(turn), height, wiring))
                lever.actions.push_back({action, verbOf(*action.node), turn});
        }
        wiring.switches.push_back(std::move(lever));
    }
    for (const Reference &entry : listIn(root, keys::gates, height, wiring))
        wiring.gates.push_back({entry, stateOf(*entry.node, {"open"}, {"closed", "close"})});
    return wiring;
}

const SwitchEntry *Wiring::switchAt(Cell cell) const
{
    return entryAt(switches, cell);
}

const GateEntry *Wiring::gateAt(Cell cell) const
{
    return entryAt(gates, cell);
}

QStringView keyOf(Turn turn)
{
    return turn == Turn::On ? keys::switchOn : keys::switchOff;
}

QStringView wordOf(Verb verb)
{
    constexpr std::array words{keys::openGate, keys::closeGate, keys::disable};
    return verb <= Verb::Disable ? words[size_t(verb)] : QStringView();
}

QList<const YamlNode *> unknownStructures(const YamlNode &header)
{
    QList<const YamlNode *> entries;
    for (const YamlNode &entry : header.children) {
        if (!entry.children.empty() && !keys::isKnown(entry.key))
            entries.append(&entry);
    }
    return entries;
}

} // namespace tw::platformer
