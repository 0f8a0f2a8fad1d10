#pragma once

#include "core/formats/course/layout.h"

namespace tw::course {

/// Whether the text is surely one of our maps, however broken. Source code, settings, prose and other
/// games' grids are not, even if they mention a width and a height: a fix would ruin them.
bool isSurelyAMap(const Text &text, const Layout &layout);

} // namespace tw::course
