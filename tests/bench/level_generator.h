#pragma once

#include "core/game/map.h"

namespace tw::bench {

/// What a generated level has besides ground, gaps, walls and ledges.
enum class Mechanic {
    Platforms = 1,
    Gates = 2,
    Monsters = 4,
    Behaviours = 8,
    Physics = 16,
    ArcadeShapes = 32,
    Ramps = 64,
    Stomping = 128,  ///< with short jumps
    LongJumps = 256, ///< at a run, and with no weapons
};
Q_DECLARE_FLAGS(Mechanics, Mechanic)
Q_DECLARE_OPERATORS_FOR_FLAGS(Mechanics)

/// A level as a careless person would draw one: a row of obstacles, each of which may or may not be passable. One in
/// five has coins to collect instead of an exit.
Map generateLevel(quint64 seed, Mechanics mechanics, QSize size);

/// This many rooms of 12 x 10 cells.
Map generateAdventure(quint64 seed, QSize rooms);

/// These rows, in a project that has a tile for every behaviour.
Map projectMap(const QStringList &rows, const QString &moreSettings = {}, const QString &header = {});

} // namespace tw::bench
