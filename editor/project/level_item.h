#pragma once

#include "core/project/folder.h"

#include <QIcon>

class QStandardItem;

namespace tw {

/// What the overview's and the level list's items have in common.
enum LevelRole {
    LevelPathRole = Qt::UserRole + 1,
    FolderPathRole, ///< of an item that levels can be dropped into
};

/// A state in words, with an icon whose shape says it too.
struct Badge
{
    QIcon icon;
    QString text;
};

Badge badgeOf(Winnability winnability);

/// Of a file with these counts.
Badge problemsBadge(int errors, int warnings);

/// Gives the item the level's name and path, and says the rest in its tooltip and to screen readers.
void describeLevel(QStandardItem &item, const LevelSummary &level);

} // namespace tw
