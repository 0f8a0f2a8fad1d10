#pragma once

#include "core/settings/settings.h"

namespace tw::platformer {

/// The standard tiles, and the behaviours that a project can give to its own.
SettingsSchema settingsSchema();

/// Gives the standard tiles and their copies the outlines that Arcade finds in the course's sprites, unless they have
/// shapes of their own.
void applyArcadeShapes(TileTable &table);

/// Colours the keys, locks and portals that go together alike.
void tintTiles(TileTable &table);

/// Whether this is one of the original tiles, which the basic dialect has.
bool isBasicTile(Tile tile);

} // namespace tw::platformer
