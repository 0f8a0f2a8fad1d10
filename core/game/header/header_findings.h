#pragma once

#include "core/game/header/header.h"
#include "core/level/diagnostic.h"
#include "core/text/pyyaml.h"

namespace tw {

namespace codes {
inline constexpr Code headerStyle{"header-style", Severity::Warning};
inline constexpr Code misspeltKey{"misspelt-key", Severity::Warning};
} // namespace codes

/// What PyYAML, with which the user's game reads the header, rejects or reads otherwise than we do.
void checkForPyYaml(const Header &header, Diagnostics &found);

/// Reports a key or a word that means `right` but is spelt otherwise.
void checkSpelling(const Header &header, const YamlNode &word, QStringView right, Diagnostics &found);
void checkKeySpelling(const Header &header, const YamlNode &mapping, const QList<QStringView> &known,
                      Diagnostics &found);

/// Whether PyYAML takes the scalar for this type.
bool readsAs(const YamlNode &node, pyyaml::Type type);

// Each reports a value that PyYAML reads as another type than we do. A node may be absent.
void checkReadAsText(const Header &header, const YamlNode &node, Diagnostics &found);
void checkCoordinates(const Header &header, const YamlNode &entry, Diagnostics &found);
void checkOnOrOff(const Header &header, const YamlNode &state, Diagnostics &found);

/// Reports `what`, whose %1 is the value as written, with the fix that writes `source` in its place.
void reportMisreading(const Header &header, const YamlNode &node, const Message &what, const QString &source,
                      Diagnostics &found);

} // namespace tw
