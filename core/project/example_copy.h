#pragma once

#include "core/files/file_changes.h"
#include "core/game/game.h"

namespace tw {

/// Whether this shipped level is incomplete without the other files of its folder: a project file, a campaign, its next
/// level or its textures.
bool needsItsFolder(const Map &example);

/// Where the whole example goes if the user saves one of its levels in `folder`: there if that is empty, and otherwise
/// in a new folder inside it, so that its project file claims nothing else.
QString folderForCopyOf(const Map &example, const QString &folder);

Result<FileChanges> planCopyOf(const Map &example, const QString &folder);

} // namespace tw
