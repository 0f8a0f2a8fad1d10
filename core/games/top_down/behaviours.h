#pragma once

#include "core/games/top_down/behaviour.h"

/// The behaviours that are no monsters.
namespace tw::top_down::behaviours {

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
const Behaviour &door();

} // namespace tw::top_down::behaviours
