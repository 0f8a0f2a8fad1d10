#pragma once

#include "core/game/game.h"

namespace tw::maze::options {

/// Keys of options.map.
inline constexpr auto playerColour = "pacman";
inline constexpr auto background = "background";
inline constexpr auto spareLives = "vie";
inline constexpr auto sound = "son";
inline constexpr auto playerName = "nom";

const QList<Option> &all();
/// The option's value if it is set and in range, or else its default.
int valueOf(const OptionValues &values, const QString &key);
quint32 colourOf(const OptionValues &values, const QString &key);
std::optional<Message> conflict(const OptionValues &values);

} // namespace tw::maze::options
