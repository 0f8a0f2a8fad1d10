#pragma once

#include "core/game/interfaces/solution.h"
#include "core/game/map.h"

namespace tw {

/// What a solver has found, as problems to list. These are not codes of `check`.
namespace codes {
inline constexpr Code unreachable{"unreachable", Severity::Warning};
inline constexpr Code tightMargin{"tight-margin", Severity::Warning};
inline constexpr Code trap{"trap", Severity::Warning};
} // namespace codes

/// The tight spot, each floor that is a trap, and each target that cannot be reached.
QList<Diagnostic> adviceOn(const Map &map, const Solution &solution);

Message describeMargin(const Map &map, const Margin &margin);

/// Empty if there are no changes.
Message describeSuggestion(const Map &map, const QList<Span> &changes);

} // namespace tw
