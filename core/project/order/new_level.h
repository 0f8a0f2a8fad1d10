#pragma once

#include "core/files/file_changes.h"
#include "core/game/game.h"

namespace tw {

/// Those of `levels` that a new level of this game in `folder` should look like, in their order: the ones beside it, or
/// failing those, any. Tests and excluded maps serve only if there is nothing else. `root` is the project's folder.
QList<Map> neighboursAmong(QList<Map> levels, MapType type, const QString &folder, const QString &root);

struct NewGame
{
    MapType type;
    QString folder;
    QString title{};
    QString author{};
    NewGameKit kit = NewGameKit::Whole;

    /// A first level, and a project file.
    FileChanges files() const;
};

/// A path beside `level` that no file has, with the next number: "map2.txt" after "map1.txt".
QString freePathAfter(const QString &level, const FileSystem &files);

} // namespace tw
