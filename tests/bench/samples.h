#pragma once

#include "core/game/game.h"

namespace tw::bench {

enum class Filling { Dense, Errors };

/// A platformer file with bands of ground, coins and slimes, or with a mistake in every cell.
QByteArray platformerBytes(QSize size, Filling filling = Filling::Dense);
Map platformerMap(const QByteArray &bytes);
Map example(const QString &name);

} // namespace tw::bench
