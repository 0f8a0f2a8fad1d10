#pragma once

#include "core/text/yaml.h"

/// The header's words. People spell them in several ways, and each is read as meant.
namespace tw::keys {

inline constexpr QStringView width = u"width";
inline constexpr QStringView height = u"height";
inline constexpr QStringView nextMap = u"next-map";
inline constexpr QStringView name = u"name";
inline constexpr QStringView background = u"background";
inline constexpr QStringView x = u"x";
inline constexpr QStringView y = u"y";

/// Those that any header may have, whatever its game.
inline constexpr std::array topLevel{width, height, nextMap};

/// Whether `written` is `word`, give or take case, hyphens and underscores.
bool means(QStringView written, QStringView word);

/// The entry for `key`: spelt right if there is one, or else as meant.
YamlNode find(const YamlNode &mapping, QStringView key);

/// How `mapping` spells `key`, or the right spelling if it has no such entry.
QString spelling(const YamlNode &mapping, QStringView key);

bool isKnown(QStringView topLevelKey);

/// The value of `key` if it is a positive integer.
std::optional<int> size(const YamlNode &header, QStringView key);

} // namespace tw::keys
