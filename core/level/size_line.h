#pragma once

#include "core/text/text.h"

#include <QSize>

namespace tw {

/// Whether the line gives this width and height, in either order, and no other number.
bool statesSize(const QString &line, QSize size);

/// Where the first `lineCount` lines give the size `before`, on one line or two, makes that `after`.
void followResize(Text &text, int lineCount, QSize before, QSize after);

} // namespace tw
