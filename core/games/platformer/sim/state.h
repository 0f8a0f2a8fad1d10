#pragma once

#include "core/game/session.h"
#include "core/games/platformer/sim/geometry.h"

#include <QBitArray>

namespace tw::platformer {

enum class Weapon : quint8 { Sword, Bow };

/// An arrow shot from the bow, in pixels.
struct Shot
{
    QPointF position;
    QPointF velocity;
};

/// All that changes during play. Slimes, bats and platforms are not here: where they are follows
/// from the tick.
struct State
{
    Tick tick = 0;
    Point feet;
    Pixels rise = 0; ///< the player's vertical speed
    int score = 0;
    int coinsLeft = 0;
    QBitArray flags; ///< one for each coin, monster, switch and gate: see World::flagOf()
    QList<Shot> shots;
    Input held; ///< during the last tick
    Weapon weapon = Weapon::Sword;
    bool facesLeft = false;
    bool hasMetUnknownTile = false; ///< the player or an arrow has, so the user's game may have gone another way
    Outcome outcome = Outcome::Playing;
    Point culprit; ///< the centre of what made the player lose

    Box body() const { return playerBox + feet; }
};

} // namespace tw::platformer
