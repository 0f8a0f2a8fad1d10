#pragma once

#include "core/game/game.h"
#include "core/game/side_files.h"

namespace tw {

/// The platformer, in the course's format.
const Game &mainGame();

/// The games that need no project file, the main one first.
const QList<const Game *> &games();

/// Those, and the ones that only a project file can ask for.
const QList<const Game *> &allGames();

const Game *gameWithKey(const QString &key);
const Game *gameWithSuffix(const QString &path);

/// That game, in a grid of the user's own or else in the course's format. Null if a project cannot name it.
const Game *gameNamed(const QString &word, bool isOwnGrid);

/// The game that the project file gives to the file at `path`. Null if it does not say.
const Game *gameOfProject(const QString &path, const LoadContext &context);

/// Whether a file that is no map could be a grid of the user's own, if a project file said so.
bool mayBeOwnGrid(const Map &refused);
/// The game that keeps a file of this name beside its levels, if any.
const Game *ownerOfSideFile(const QString &path);

/// loadMap(), for whichever game the file belongs to.
Result<Map> openMap(const QString &path, const LoadContext &context);

/// The same for a text that has been read already. A program, an article or a data file is no map
/// for quoting one.
Map recogniseMap(Text text, const QString &path, const LoadContext &context);

/// Whether a file of this name is never a level, whatever it holds.
bool isNameOfOtherFile(const QString &path);

/// Whether a folder search should look at this file. It may still turn out to be something else.
bool mayBeMap(const QString &path, const LoadContext &context);

bool isKnownCode(const QString &name);
/// The mistakes in the map's project file, its names for codes that no game has among them.
QList<Diagnostic> projectMistakes(const Map &map);

} // namespace tw
