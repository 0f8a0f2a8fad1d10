#pragma once

#include "core/platformer/rules/rewiring.h"
#include "core/platformer/rules/terrain.h"

namespace tw::platformer {

/// The wiring of the copied cells, counted from `corner`, with the wires that lead into and out of
/// them. Empty if they have none.
QByteArray copyWiring(const Map &map, const std::function<bool(Cell)> &isCopied, Cell corner);

/// Adds those of the copied entries that name a switch or a gate once the piece is down.
void pasteWiring(const Attachment &attachment, const std::function<Kind(Cell)> &kindAt, Rewiring &rewiring);

} // namespace tw::platformer
