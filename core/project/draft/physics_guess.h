#pragma once

#include "core/project/draft/python_source.h"
#include "core/settings/settings.h"

namespace tw {

/// A line of a drafted project file.
struct Guess
{
    QString key;
    QString value; ///< as YAML; empty if what was found cannot be used, and only the reason is written
    Message reason;
};

/// From the numbers that the code assigns to names such as PLAYER_JUMP_SPEED.
QList<Guess> guessPhysics(const PythonSource &source, const QList<const Parameter *> &parameters);

} // namespace tw
