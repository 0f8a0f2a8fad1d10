#pragma once

#include "core/game/game.h"

/// The games that are seen from above, and what they share.
namespace tw::top_down {

enum class Effect : quint8 {
    Floor,
    Unknown,
    Wall,
    Hazard,
    Coin,
    Exit,
    Key,
    Lock,
    Portal,
    Hole,
    Switch,
    Gate,
    Spinner,
    Bat,
    Blob
};

struct Behaviour : tw::Behaviour
{
    Effect effect = Effect::Floor;
};

namespace behaviours {

const Behaviour &start();
const Behaviour &floor();
const Behaviour &decoration();
const Behaviour &unknown();
const Behaviour &wall();
const Behaviour &hazard();
const Behaviour &coin();
const Behaviour &exit();
const Behaviour &key();
const Behaviour &lock();
const Behaviour &portal();
const Behaviour &hole();
const Behaviour &toggleSwitch();
const Behaviour &gate();
const Behaviour &bat();
const Behaviour &blob();
const Behaviour &spinner();

} // namespace behaviours

/// Of a key or a lock.
QString groupOf(const TileType &type);

/// Of a spinner: 1 if it first goes up, and 0 if to the right.
extern const Parameter spinnerAxis;

} // namespace tw::top_down
