#pragma once

namespace tw {

/// Stored by number.
enum class Theme { System = 0, Light = 1, Dark = 2 };

void applyTheme(Theme theme);

} // namespace tw
