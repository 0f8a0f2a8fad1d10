#pragma once

#include "core/game/interfaces/session.h"
#include "core/games/platformer/sim/movement.h"
#include "core/search/fingerprint.h"

#include <QBitArray>

namespace tw::platformer {

enum class Weapon : quint8 { Sword, Bow };

struct Player
{
    Point feet; ///< the middle of the bottom of the player's bounding box
    Motion motion;
    Input held; ///< during the last tick
    int health = 1;
    Tick safeTicks = 0; ///< for this long, monsters spare the player
    Weapon weapon = Weapon::Sword;
    quint8 restTicks = 0; ///< until the sword can strike again
    bool facesLeft = false;
    bool isBouncing = false; ///< up from a stomp, and so spared by the monsters below
};

/// An arrow shot from the bow, in pixels.
struct Shot
{
    QPointF position;
    QPointF velocity;
};

/// What has become of one tile. Its behaviour gives the fields their meaning.
struct TileState
{
    Cell cell;
    bool isActive = false; ///< a switch is on, a gate is open, a key is taken
    bool isDisabled = false;
    int wounds = 0;
    Tick timer = 0; ///< while this or the offset is set, its behaviour updates it every tick
    Point offset{}; ///< from where the file has it

    friend bool operator==(const TileState &, const TileState &) = default;
};

/// The tiles that are in any state but the default one.
class TileStates
{
public:
    TileState operator[](Cell cell) const;
    void set(const TileState &state);

    /// In reading order.
    const QList<TileState> &all() const { return m_states; }

private:
    QList<TileState> m_states;
};

/// All that changes during play. Where platforms and most monsters are follows from the tick.
struct State
{
    Tick tick = 0;
    Player player;
    int score = 0;
    int coinsLeft = 0;
    QBitArray flags; ///< set once and for good, as a coin is taken or a monster dies: see World::flagOf()
    TileStates tiles;
    QList<Shot> shots;
    bool hasMetUnknownTile = false; ///< the player or an arrow has, so the user's game may have gone another way
    Outcome outcome = Outcome::Playing;
    Point culprit; ///< the centre of what made the player lose
};

/// Of the whole state. A search first clears whatever it takes to make no difference.
Fingerprint fingerprintOf(const State &state);

} // namespace tw::platformer
