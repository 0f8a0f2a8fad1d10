#pragma once

#include <QString>

namespace tw {

/// Plays the named sound, unless there is no sound plugin or no audio device. The first call loads
/// the audio libraries.
void playSound(const QString &name);
void stopSound(const QString &name);

} // namespace tw
