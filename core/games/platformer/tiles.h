#pragma once

#include "core/settings/settings.h"

namespace tw::platformer {

/// The standard tiles, and the behaviours that a project can give to its own.
SettingsSchema settingsSchema();

/// Colours the keys, locks and portals that go together alike.
void tintTiles(TileTable &table);

/// Whether this is one of the original tiles, which the basic dialect has.
bool isBasicTile(Tile tile);

} // namespace tw::platformer
