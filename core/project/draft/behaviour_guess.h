#pragma once

#include "core/settings/settings.h"

namespace tw {

/// Where a tile lies in the levels.
enum class Habit {
    None,
    Border, ///< it goes all round most of them
    Lone,   ///< it alone is in each of them exactly once
    Massed, ///< it mostly lies among other tiles, as ground does
    Bulk,   ///< the same, and there is more of it than of any other
    Many,   ///< it is none of these, but is too often in a level several times to be its start
};

/// Whether games give such a name to a tile.
bool isNameOfTile(const QString &name);
bool isNameOfEmptyCell(const QString &name);

/// The likeliest of this game's behaviours, by the name if that tells. Null if nothing does.
const Behaviour *guessBehaviour(const SettingsSchema &schema, const QString &name, Habit habit);

} // namespace tw
