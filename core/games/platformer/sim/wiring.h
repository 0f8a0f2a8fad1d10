#pragma once

#include "core/game/map.h"
#include "core/level/cell.h"
#include "core/text/yaml_edit.h"

namespace tw::platformer {

/// An entry of the header that names a cell with x and y.
struct Reference
{
    YamlNode node;
    std::optional<Cell> cell; ///< none if x or y is missing or no whole number
};

enum class Verb { OpenGate, CloseGate, Disable, Unknown, Missing };
enum class Turn { On, Off };

struct Action : Reference
{
    Verb verb = Verb::Missing;
    Turn when = Turn::On;

    bool aimsAtGate() const { return verb == Verb::OpenGate || verb == Verb::CloseGate; }
};

struct SwitchEntry : Reference
{
    std::optional<bool> isOn; ///< none if its state is neither on nor off
    std::vector<Action> actions;
};

struct GateEntry : Reference
{
    std::optional<bool> isOpen; ///< none if its state is neither open nor closed
};

/// The header's switches and gates, as written: nothing here is checked against the grid.
struct Wiring
{
    std::vector<SwitchEntry> switches;
    std::vector<GateEntry> gates;
    std::vector<YamlNode> notLists; ///< keys that should hold a list and do not

    static Wiring read(const YamlNode &header, int height);

    const SwitchEntry *switchAt(Cell cell) const;
    const GateEntry *gateAt(Cell cell) const;
};

/// An end of a wire.
enum class Terminal { Source, Gate };

/// Whether a tile can be that end: a source is a switch, or a monster that works gates as it dies.
bool isTerminal(const TileTable &tiles, Tile tile, Terminal terminal);

inline bool isTerminal(const Map &map, Cell cell, Terminal terminal)
{
    return isTerminal(map.tiles(), map.grid().at(cell), terminal);
}

QStringView keyOf(Turn turn);
QStringView wordOf(Verb verb);

/// The header's keys that we do not know and that hold lists or mappings.
QList<YamlNode> unknownStructures(const YamlNode &header);

} // namespace tw::platformer
