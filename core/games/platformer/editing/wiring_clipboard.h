#pragma once

#include "core/games/platformer/editing/wiring_editor.h"
#include "core/games/platformer/sim/terrain.h"

namespace tw::platformer {

/// The wiring of the copied cells, counted from `corner`, with the wires that lead into and out of
/// them. Empty if they have none.
QByteArray copyWiring(const Map &map, const std::function<bool(Cell)> &isCopied, Cell corner);

/// Adds those of the copied entries that name a switch or a gate once the piece is down.
void pasteWiring(const Attachment &attachment, const std::function<bool(Cell, Terminal)> &isAt, WiringEditor &editor);

} // namespace tw::platformer
