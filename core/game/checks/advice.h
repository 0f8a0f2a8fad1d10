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

/// A few words for each, with commas between. Empty if there are none.
Message nameReliances(Reliances reliances);

/// What the winning run needs, or how far the player gets if there is none. Empty if neither is known.
Message describeRun(const Map &map, const Solution &solution);

Message describeMend(const Map &map, const Mend &changes);

/// All of them in a sentence each. Empty if there are none.
Message describeSuggestions(const Map &map, const QList<Mend> &mends);

/// Whether it is worth a mark that this target is out of reach. The coins behind whatever bars the exit are not.
bool isWorthMarking(const Target &target, const Solution &solution);

} // namespace tw
