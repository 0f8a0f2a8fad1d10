#pragma once

#include "core/game/interfaces/editing.h"
#include "core/game/interfaces/simulation.h"
#include "core/game/map.h"
#include "core/level/edit.h"
#include "core/level/overlay.h"

#include <QSet>

namespace tw::platformer {

/// Patrols, flight ranges, platforms' travel and wires, for the editor.
Overlay overlayOf(const Map &map);
/// The switches that start on, and the gates that start open.
QSet<Cell> activeCellsOf(const Map &map);

/// Of a switch or a gate. Other cells have none.
QList<Property> cellProperties(const Map &map, Cell cell);
Result<Edit> setCellProperty(const Map &map, Cell cell, const QString &key, const QString &value);

/// The link may be drawn from either end. A new wire makes the switch work the gate both ways.
Result<Edit> connectSwitch(const Map &map, Link link);
Result<Edit> disconnectSwitch(const Map &map, Link link);

Result<Edit> setPath(const Map &map, Cell from, Cell to);
std::vector<Cell> blockAt(const Map &map, Cell cell);

Message describeCutPath(const Map &map, const Edit &edit);

/// See HeaderUpkeep::followUp.
Message followWiring(const Map &map, Edit &edit);

} // namespace tw::platformer
