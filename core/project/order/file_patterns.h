#pragma once

#include "core/files/file_changes.h"
#include "core/game/map.h"

namespace tw {

/// Adds these levels to "exclude" in the project file, which is made if need be, or takes them out of it.
Result<FileChanges> planExclusion(const QString &projectFile, const QStringList &levels, bool areExcluded);

/// The project file's text with its patterns made to say of `path` what they say of `level`: "files" claims it, and if
/// the level is moving there, an entry of "files" or "exclude" that names the level alone follows it.
Result<Text> withPatternsFollowing(const Text &projectFile, const Map &level, const QString &path, bool isMoving);

/// Patterns, from `folder`, that match these `levels` and none of the `others`.
QStringList patternsMatching(const QStringList &levels, const QStringList &others, const QString &folder);

} // namespace tw
