#pragma once

#include "core/game/map.h"

namespace tw {

/// A map that came from another format, and what was lost or made up on the way.
struct Converted
{
    Map map;
    QList<Message> notes{};
    QString exportedRows{}; ///< for a Tiled map, tmx::digestOf() the grid that was exported, if the file says
};

} // namespace tw
