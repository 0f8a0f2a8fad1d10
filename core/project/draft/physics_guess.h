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

/// The schema's first group, from the numbers that the code assigns to names such as PLAYER_JUMP_SPEED and TILE_SIZE.
QList<Guess> guessPhysics(const PythonSource &source, const SettingsSchema &schema);

} // namespace tw
