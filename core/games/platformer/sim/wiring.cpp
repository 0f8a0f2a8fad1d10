#include "core/games/platformer/sim/wiring.h"

#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/terrain.h"

namespace tw::platformer {
namespace {

/// The `state` of an entry: false if it has none, and nothing if it is neither word.
std::optional<bool> stateOf(const YamlNode &entry, const QStringList &yes, const QStringList &no)
{
    const YamlNode state = keys::find(entry, keys::state);
    if (state.isNull() || no.contains(state.view(), Qt::CaseInsensitive))
        return false;
    return yes.contains(state.view(), Qt::CaseInsensitive) ? std::optional(true) : std::nullopt;
}

Verb verbOf(const YamlNode &action)
{
    const YamlNode word = keys::find(action, keys::action);
    if (word.isNull())
        return Verb::Missing;
    for (const Verb verb : {Verb::OpenGate, Verb::CloseGate, Verb::Disable}) {
        if (keys::means(word.view(), wordOf(verb)))
            return verb;
    }
    return Verb::Unknown;
}

/// Absent unless the key holds a list.
YamlNode listIn(const YamlNode &owner, QStringView key, Wiring &wiring)
{
    const YamlNode list = keys::find(owner, key);
    if (!list.isNull() && !list.isSequence())
        wiring.notLists.push_back(list);
    return list.isSequence() ? list : YamlNode();
}

Reference referenceOf(const YamlNode &entry, int height)
{
    const std::optional<int> x = keys::find(entry, keys::x).toInt();
    const std::optional<int> y = keys::find(entry, keys::y).toInt();
    return {entry, x && y ? std::optional(fromGame({*x, *y}, height)) : std::nullopt};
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
    static const QStringList on{"on", "true", "yes"};
    static const QStringList off{"off", "false", "no"};
    const YamlNode switches = listIn(header, keys::switches, wiring);
    wiring.switches.reserve(switches.size());
    for (const YamlNode &entry : switches.children()) {
        SwitchEntry switchCell{referenceOf(entry, height), stateOf(entry, on, off), {}};
        for (const Turn turn : {Turn::On, Turn::Off}) {
            for (const YamlNode &action : listIn(entry, keyOf(turn), wiring).children())
                switchCell.actions.push_back({referenceOf(action, height), verbOf(action), turn});
        }
        wiring.switches.push_back(std::move(switchCell));
    }
    for (const YamlNode &entry : listIn(header, keys::gates, wiring).children())
        wiring.gates.push_back({referenceOf(entry, height), stateOf(entry, {"open"}, {"closed", "close"})});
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

bool isTerminal(const TileTable &tiles, Tile tile, Terminal terminal)
{
    const TerrainTile own = TerrainTile::of(tile, tiles);
    return terminal == Terminal::Gate ? own.is(behaviours::gate())
                                      : own.is(behaviours::toggleSwitch()) || own.traits.isMonster;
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

QList<YamlNode> unknownStructures(const YamlNode &header)
{
    QList<YamlNode> entries;
    for (const YamlNode &entry : header.children()) {
        if (entry.size() > 0 && !keys::isRead(entry.key()))
            entries.append(entry);
    }
    return entries;
}

} // namespace tw::platformer
