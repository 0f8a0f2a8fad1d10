#pragma once

#include "core/game/game.h"

namespace tw {

/// The solver's verdict of No, as a problem to list. It is no code of `check`.
inline constexpr Code impossibleLevel{"impossible"};

/// A diagnostic as a list shows it.
struct Problem
{
    Diagnostic diagnostic;
    QString text; ///< the message, with its place said once

    friend bool operator==(const Problem &a, const Problem &b) { return a.text == b.text; }
};

/// Errors first.
QList<Problem> problemsOf(const Map &map, const QList<Diagnostic> &diagnostics);
QList<Problem> problemsOf(const Map &map, const Solution &solution);

} // namespace tw
