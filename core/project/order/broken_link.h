#pragma once

#include "core/files/file_changes.h"

namespace tw {

/// Names a link, in or below `folder`, that leads to a file which the changes move or delete. The files that they
/// touch are taken to look after their own links.
std::optional<Message> linkBrokenBy(const FileChanges &changes, const QString &folder);

} // namespace tw
