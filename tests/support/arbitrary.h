#pragma once

#include "core/game/game.h"
#include "core/game/play/random.h"

#include <rapidcheck.h>

/// Random inputs for property tests. They draw from RapidCheck, so call them inside rc::check().
/// RC_ASSERT evaluates both sides of a bare || or &&, so those go in a second pair of brackets.
namespace tw::test {

int anyOf(int least, int most);
/// A project in which a game of numbers has its standard tiles, each under the code of its character.
LoadContext projectFor(MapType type);
/// A good file of this game, with a few bytes changed, added or removed.
QByteArray anyDamaged(MapType type);
/// Painting, moving, pasting or reshaping.
Edit anyEdit(const Map &map);
/// Rows of these characters, with one start.
QStringList anyRows(const QString &tiles, QSize size);
/// A convex polygon of any size up to `room`, and in it.
Shape anyShape(const Box &room);

/// A small level of any tiles, with any wiring, in a project with any physics, moves and shapes.
Map anyPlatformerLevel();

/// A seed of its own keeps long sequences from slowing the shrinking down.
Replay anyPlay(Tick ticks);

} // namespace tw::test
