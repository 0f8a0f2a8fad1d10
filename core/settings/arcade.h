#pragma once

#include "core/files/file_system.h"

namespace tw {

/// How a project file, like the user's code, names one of Arcade's own files.
inline constexpr QStringView arcadePrefix = u":resources:";

/// Of the folders in which a project may keep its Python, the likeliest first.
QStringList virtualEnvironmentNames();

/// Whether the name starts with arcadePrefix, or with ":assets:" or ":system:", which are Arcade 3's two parts of it.
bool isArcadeName(QStringView name);

/// Where such a name may be, among arcadeResourceFolders().
QStringList arcadePathsOf(const QString &name, const QStringList &folders);

/// The folders of Arcade's own files, as it is installed for this project. Empty if it is not. `chosenFolder` is
/// wherever the user has pointed: at a virtual environment, at the package, or inside it.
QStringList arcadeResourceFolders(const FileSystem &files, const QString &projectFolder, const QString &chosenFolder);

} // namespace tw
