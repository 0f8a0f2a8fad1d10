#pragma once

#include "core/games/platformer/sim/behaviour.h"

/// Every behaviour of the platformer. They are written in behaviours/, where those that are more than their traits have
/// a file each.
namespace tw::platformer::behaviours {

const Behaviour &start();
const Behaviour &exit();
const Behaviour &wall();
const Behaviour &hazard();
const Behaviour &coin();
const Behaviour &oneWay();
const Behaviour &ladder();
const Behaviour &spring();
const Behaviour &crumbling();
const Behaviour &key();
const Behaviour &lock();
const Behaviour &checkpoint();
const Behaviour &portal();
const Behaviour &shield();
const Behaviour &walker();
const Behaviour &flyer();
const Behaviour &chaser();
const Behaviour &link();
const Behaviour &toggleSwitch();
const Behaviour &gate();
const Behaviour &decoration();
const Behaviour &unknown();

/// The arrow that points this way, which is one of neighbourSteps.
const Behaviour &path(Cell step);

} // namespace tw::platformer::behaviours
