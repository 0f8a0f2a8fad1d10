#pragma once

#include "core/settings/tile_table.h"

/// What the behaviours that several games have are called, look like and take as parameters. Each game says in
/// `summary` how they play there.
namespace tw::common {

Behaviour wall(const TileLook &look, TileBox box = {});
Behaviour coin(const Message &summary, TileBox box = {}, const QList<const Parameter *> &parameters = {});
Behaviour key(TileBox box = {});
Behaviour lock(const Message &summary, TileBox box = {});
Behaviour portal(const Message &summary, TileBox box = {});

/// A key opens the locks of its own group.
QString groupOf(const TileType &keyOrLock);

} // namespace tw::common
