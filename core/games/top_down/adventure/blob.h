#pragma once

#include "core/game/play/random.h"
#include "core/games/top_down/adventure/world.h"

namespace tw::top_down {

/// Goes from the centre of one cell to the next, a pixel a step, and chooses its way at each.
struct Blob
{
    QPoint centre;
    Cell next;
    Cell target;
    Random random;

    static Blob at(const Monster &monster, Seed seed);
    void step(const AdventureWorld &world, Cell home, QPoint player, const Progress &progress);
};

} // namespace tw::top_down
