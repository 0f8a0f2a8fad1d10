#pragma once

#include "core/files/file_system.h"

namespace tw {

/// How a project file, like the user's code, names one of Arcade's own files.
inline constexpr QStringView arcadePrefix = u":resources:";

/// The folders of Arcade's own files, as it is installed for this project. Empty if it is not. `chosenFolder` is
/// wherever the user has pointed: at a virtual environment, at the package, or inside it.
QStringList arcadeResourceFolders(const FileSystem &files, const QString &projectFolder, const QString &chosenFolder);

} // namespace tw
