#pragma once

#include "core/game/game.h"

namespace tw::codes {
inline constexpr Code nextMapNotFound{"next-map-not-found", Severity::Warning};
inline constexpr Code nextMapCase{"next-map-case", Severity::Warning};
} // namespace tw::codes

/// What a header says of its level as a whole, in any game that has one.
namespace tw::common {

/// Those of the first few other levels in the map's folder, which show how the project writes them.
QList<YamlNode> neighbourHeaders(const Map &map);

/// The level that the header names.
std::optional<NextLevel> nextMapOf(const Map &map);
Result<Edit> setNextMap(const Map &map, const QString &name);
/// Whether that level's file is there.
void checkNextMap(const Map &map, Diagnostics &found);

QString levelNameOf(const Map &map);
/// Where the header names a background that we can show. Any other value is the user's game's own business.
void applyLevelBackground(Map &map);

/// The level's name, background and next map, and then ownProperties().
QList<Property> levelProperties(const Map &map);
/// The entries that the game does not read.
QList<Property> ownProperties(const Map &map);
Result<Edit> setLevelProperty(const Map &map, const QString &key, const QString &value);

} // namespace tw::common
