#pragma once

#include "core/settings/settings.h"
#include "core/settings/settings_reader.h"

namespace tw {

/// Adds the entries under a project file's "tiles" to the table.
void readTiles(const SettingsSchema &schema, SettingsReader &reader, const YamlNode &entries, TileTable &table);

/// Why the file at `path`, which the project file calls `name`, cannot be a tile's picture.
std::optional<Message> imageRefusal(const FileSystem &files, const QString &path, const QString &name);

} // namespace tw
