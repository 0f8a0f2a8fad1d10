#pragma once

#include "core/game/probe/trial.h"
#include "core/project/folder.h"

#include <QIcon>

class QAbstractButton;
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

/// The detail goes into its tooltip, and to screen readers.
void setBadge(QAbstractButton &button, const Badge &badge, const QString &detail);

Badge badgeOf(Winnability winnability);

/// Of a level that was tried in the user's own game.
Badge badgeOf(const Result<Trial> &trial);

/// Of a file with these counts.
Badge problemsBadge(int errors, int warnings);

/// Gives the item the level's name and path, and says the rest in its tooltip and to screen readers.
void describeLevel(QStandardItem &item, const LevelSummary &level, const Result<Trial> *trial = nullptr);

} // namespace tw
