#pragma once

#include "core/level/clip.h"

namespace tw {

/// Puts plain map text on the system clipboard, and beside it the clip's shape and header entries.
void copyToClipboard(const Clip &clip);

Result<Clip> clipFromClipboard(Alphabet alphabet);

} // namespace tw
