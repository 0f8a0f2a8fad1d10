#include "core/game/game.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/checks/checks.h"
#include "core/games/platformer/checks/codes.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/wiring.h"

#include <QSet>

namespace tw::platformer {
namespace {

class WiringChecker
{
public:
    WiringChecker(const Map &map, const Terrain &terrain, Diagnostics &found)
        : m_map(map), m_terrain(terrain), m_found(found)
    {
    }

    void check()
    {
        const Wiring wiring = Wiring::read(m_map.level.header, m_terrain.height());
        for (const YamlNode &node : wiring.notLists) {
            m_found.add({keys::means(node.key(), keys::gates) ? codes::badGate : codes::badSwitch,
                         {node.keyNode().start()},
                         Message::tr("“%1” must be a list. Start each of its entries with “- ”.").arg(node.key())});
        }
        for (const SwitchEntry &entry : wiring.switches)
            checkSwitch(entry);
        for (const GateEntry &entry : wiring.gates) {
            checkReference(entry, Terminal::Gate);
            if (!entry.isOpen)
                m_found.add({codes::badGate,
                             {keys::find(entry.node, keys::state).start()},
                             Message::tr("A gate's state must be “open” or “closed”.")});
        }
        // A switch that a broken entry was probably meant for needs no second message.
        if (m_terrain.has(behaviours::toggleSwitch()) && !m_hasVagueSwitch && wiring.notLists.empty()
            && !m_map.format->isOwnGrid() && !m_map.hasHeaderError())
            checkUnwired();
    }

private:
    void checkSwitch(const SwitchEntry &entry)
    {
        const std::optional<Cell> meant = checkReference(entry, Terminal::Source);
        m_hasVagueSwitch |= !entry.cell;
        if (meant && !entry.actions.empty())
            m_wired.insert(*meant);
        if (!entry.isOn)
            m_found.add({codes::badSwitch,
                         {keys::find(entry.node, keys::state).start()},
                         Message::tr("A switch's state must be “on” or “off”.")});
        for (const Action &action : entry.actions) {
            if (action.aimsAtGate()) {
                checkReference(action, Terminal::Gate);
            } else if (action.verb == Verb::Missing) {
                m_found.add({codes::badSwitch,
                             {action.node.start()},
                             Message::tr("This entry has no action. Add “action: open-gate”, “action: close-gate” or "
                                         "“action: disable”.")});
            } else if (action.verb == Verb::Unknown) {
                const YamlNode word = keys::find(action.node, keys::action);
                m_found.add({codes::unknownAction,
                             {word.start()},
                             Message::tr("“%1” is not an action, so it does nothing in play. The actions are "
                                         "open-gate, close-gate and disable.")
                                 .arg(word.value().left(40))});
            }
        }
    }

    /// Returns the cell that the entry names, or that it most likely means.
    std::optional<Cell> checkReference(const Reference &reference, Terminal wanted)
    {
        if (reference.cell && isTerminal(m_map, *reference.cell, wanted))
            return reference.cell;
        const Code code = wanted == Terminal::Source ? codes::badSwitch : codes::badGate;
        std::optional<Cell> meant;
        m_found.add(code, [&]() -> Diagnostic {
            if (!reference.cell)
                return {
                    code, {reference.node.start()}, Message::tr("This entry needs an x and a y, both whole numbers.")};
            const Cell cell = *reference.cell;
            const bool isInside = m_terrain.contains(cell);
            const Message none = wanted == Terminal::Source ? Message::tr("There is no switch “^” at %1:")
                                                            : Message::tr("There is no gate “|” at %1:");
            Message instead = Message::tr("that is outside the map.");
            if (isInside)
                instead = m_map.grid().at(cell) == emptyTile
                    ? Message::tr("that cell is empty.")
                    : Message::tr("there is %1.").arg(describeContent(m_map, cell));
            meant = likeliest(cell, wanted);
            return {
                code,
                {keys::find(reference.node, keys::x).keyNode().start(), isInside ? std::optional(cell) : std::nullopt},
                none.arg(describeCell(m_map, cell)).then(instead).then(suggestion(cell, meant))};
        });
        return meant;
    }

    Cell countedFromTop(Cell cell) const { return Cell::fromPoint(toGame(cell, m_terrain.height())); }

    std::optional<Cell> likeliest(Cell written, Terminal wanted)
    {
        if (isTerminal(m_map, countedFromTop(written), wanted))
            return countedFromTop(written);
        if (!m_cells.contains(wanted))
            m_cells.insert(wanted,
                           m_terrain.find(wanted == Terminal::Gate ? behaviours::gate() : behaviours::toggleSwitch()));
        const std::vector<Cell> &cells = m_cells[wanted];
        const auto nearest = std::ranges::min_element(cells, {}, [&](Cell cell) {
            return std::abs(qint64(cell.column) - written.column) + std::abs(qint64(cell.row) - written.row);
        });
        return nearest == cells.end() ? std::nullopt : std::optional(*nearest);
    }

    Message suggestion(Cell written, std::optional<Cell> meant) const
    {
        if (!meant)
            return Message::tr("The map has none. Paint one, or remove this entry.");
        const QPoint point = toGame(*meant, m_terrain.height());
        const Message advice = *meant == countedFromTop(written)
            ? Message::tr("y counts up from the bottom row, not down from the top: write x: %1, y: %2.")
            : Message::tr("The nearest one is at x: %1, y: %2.");
        return advice.arg(point.x()).arg(point.y());
    }

    void checkUnwired()
    {
        m_terrain.forEach([](const TerrainTile &tile) { return tile.is(behaviours::toggleSwitch()); },
                          [&](Cell cell) {
                              if (m_wired.contains(cell))
                                  return;
                              m_found.add(codes::unwiredSwitch, [&] {
                                  return Diagnostic{
                                      codes::unwiredSwitch, m_map.level.placeOf(cell),
                                      Message::tr("The switch at %1 does nothing. Wire it to a gate, or erase it.")
                                          .arg(describeCell(m_map, cell))};
                              });
                          });
    }

    const Map &m_map;
    const Terrain &m_terrain;
    Diagnostics &m_found;
    QSet<Cell> m_wired;
    QMap<Terminal, std::vector<Cell>> m_cells;
    bool m_hasVagueSwitch = false;
};

} // namespace

void checkWiring(const Map &map, const Terrain &terrain, Diagnostics &found)
{
    if (!isBasic(map.settings))
        WiringChecker(map, terrain, found).check();
}

} // namespace tw::platformer
