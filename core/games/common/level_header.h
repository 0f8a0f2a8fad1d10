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

Property nextMapProperty(const Map &map);
/// The entries that the game does not read.
QList<Property> ownProperties(const Map &map);
Result<Edit> setLevelProperty(const Map &map, const QString &key, const QString &value);

} // namespace tw::common
