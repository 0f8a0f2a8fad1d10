#pragma once

#include "core/game/game.h"
#include "core/game/interfaces/side_files.h"

namespace tw {

// A MapType that these return is null where there is none.

/// The platformer, in the course's format.
MapType mainType();

/// What a file can be by its name and its content, with no project file. The main type is first.
const QList<MapType> &standardTypes();

/// The games that a project file can name. Each can be played in each of the formats that it can name.
const QList<const Game *> &nameableGames();
/// For a grid of the user's own at this path: in a file of its own, or a literal.
const Format &ownGridFormat(Alphabet alphabet, const QString &path = {});

/// Those that are standard, and those that a project file can ask for.
const QList<MapType> &allTypes();

/// Tells a type from all others, in stored files.
QString keyOf(MapType type);
MapType typeWithKey(const QString &key);
MapType typeWithSuffix(const QString &path);

/// What the project file makes of the file at `path`.
MapType typeOfProject(const QString &path, const LoadContext &context);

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
