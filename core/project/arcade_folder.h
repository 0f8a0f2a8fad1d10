#pragma once

#include <QSettings>

/// Where the user has said that Arcade is installed. The editor stores it, and every command reads it.
namespace tw::stored {

inline constexpr auto arcadeFolderKey = "art/arcade-folder";

inline QString arcadeFolder()
{
    return QSettings().value(arcadeFolderKey).toString();
}

inline void setArcadeFolder(const QString &folder)
{
    QSettings().setValue(arcadeFolderKey, folder);
}

} // namespace tw::stored
