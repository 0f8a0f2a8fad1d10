#pragma once

#include "core/game/map.h"

namespace tw {

/// A map that came from another format, and what was lost or made up on the way.
struct Converted
{
    Map map;
    QList<Message> notes{};
};

} // namespace tw
