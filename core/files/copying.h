#pragma once

#include "core/files/file_changes.h"

namespace tw {

/// Copies a file into a folder, which is made if need be, and returns the copy's path. It replaces nothing: a file of
/// that name is used if it has the same content, and otherwise the copy gets a number.
Result<QString> copyIntoFolder(const QString &source, const QString &folder);

} // namespace tw
