#include "core/games/platformer/sim/circuit.h"

#include "core/games/platformer/sim/terrain.h"

#include <QMap>

namespace tw::platformer {

Circuit::Circuit(const Map &map)
{
    const auto isOn = [&](const Reference &entry, Terminal terminal) {
        return entry.cell && isTerminal(map, *entry.cell, terminal);
    };
    const Wiring wiring = Wiring::read(map.level.header, map.grid().height());
    QMap<Cell, bool> startsActive;

    for (const GateEntry &entry : wiring.gates) {
        if (isOn(entry, Terminal::Gate))
            startsActive.insert(*entry.cell, entry.isOpen.value_or(false));
    }
    for (const SwitchEntry &entry : wiring.switches) {
        if (!isOn(entry, Terminal::Source))
            continue;
        // A monster is only ever turned on, by its death.
        const bool isMonster = TerrainTile::of(map.grid().at(*entry.cell), map.tiles()).traits.isMonster;
        startsActive.insert(*entry.cell, entry.isOn.value_or(false) && !isMonster);
        for (const Action &action : entry.actions) {
            if (action.verb == Verb::Disable)
                m_effects[*entry.cell].append({action.when, action.verb, {}});
            else if (action.aimsAtGate() && isOn(action, Terminal::Gate) && (!isMonster || action.when == Turn::On))
                addWire(*entry.cell, {action.when, action.verb, *action.cell});
        }
    }
    for (const auto &[cell, isActive] : startsActive.asKeyValueRange())
        m_initialStates.set({cell, isActive});
}

void Circuit::addWire(Cell source, const Effect &effect)
{
    m_effects[source].append(effect);
    if (QSet<Cell> &sources = m_sourcesByGate[effect.gate]; !sources.contains(source)) {
        sources.insert(source);
        m_links.append({source, effect.gate, (effect.verb == Verb::CloseGate) == (effect.when == Turn::On)});
    }
}

void Circuit::fire(Cell source, Turn turn, TileStates &tiles) const
{
    for (const Effect &effect : m_effects.value(source)) {
        if (effect.when != turn)
            continue;
        TileState changed = tiles[effect.verb == Verb::Disable ? source : effect.gate];
        if (effect.verb == Verb::Disable)
            changed.isDisabled = true;
        else
            changed.isActive = effect.verb == Verb::OpenGate;
        tiles.set(changed);
    }
}

QList<Cell> Circuit::sourcesThatMay(Verb verb, Cell gate, const TileStates &tiles) const
{
    QList<Cell> sources = m_sourcesByGate.value(gate).values();
    sources.removeIf([&](Cell source) {
        const QList<Effect> effects = m_effects.value(source);
        const Turn first = tiles[source].isActive ? Turn::Off : Turn::On;
        const Turn second = first == Turn::On ? Turn::Off : Turn::On;
        const bool hasSecondTurn = !effects.contains(Effect{first, Verb::Disable, {}});
        return tiles[source].isDisabled
            || !(effects.contains(Effect{first, verb, gate})
                 || (hasSecondTurn && effects.contains(Effect{second, verb, gate})));
    });
    return sources;
}

} // namespace tw::platformer
