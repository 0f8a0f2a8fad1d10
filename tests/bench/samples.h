#pragma once

#include "core/game/game.h"

namespace tw::bench {

enum class Filling { Dense, Errors };

/// A platformer file with bands of ground, coins and slimes, or with a mistake in every cell.
QByteArray platformerBytes(QSize size, Filling filling = Filling::Dense);
/// Rows of 0, 1 and 2, with this between the cells.
QByteArrayList digitRows(QSize size, const QByteArray &separator);
Map platformerMap(const QByteArray &bytes);
Map example(const QString &name);

} // namespace tw::bench
