#pragma once

#include "core/game/interfaces/solution.h"
#include "core/level/diagnostic.h"

#include <QIcon>

namespace tw {

inline constexpr QRgb errorColour = 0xe03131;
inline constexpr QRgb warningColour = 0xe8890c;

/// An icon from icons/tools, in the text colour of whatever palette is current.
QIcon toolIcon(const QString &name);
/// An icon from icons/, in its own colours: "status/ok", "sprites/coin".
QIcon colourIcon(const QString &name);
QIcon iconOf(Severity severity);

/// For dragging these sides of a rectangle. All four move it.
Qt::CursorShape cursorFor(Qt::Edges edges);

/// To lie behind a picture, and show where that is transparent.
QBrush chequeredBrush();

bool isDark(const QPalette &palette);

/// Rich text that shows `text` as it is, for tooltips, which would otherwise interpret tags.
QString asRichText(const QString &text);
/// For menus, tabs and buttons, which would otherwise take "&" for a mnemonic.
QString asLabel(const QString &text);

} // namespace tw
