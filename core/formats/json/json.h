#pragma once

#include "core/game/map.h"

#include <QJsonArray>

namespace tw {

/// The game, the size and the padded rows, top row first.
QByteArray gridToJson(const Map &map);

/// Whether gridToJson() wrote this.
bool isGridJson(const QByteArray &bytes);

/// [x, y] in the game's coordinates.
QJsonArray cellToJson(const Map &map, Cell cell);

} // namespace tw
