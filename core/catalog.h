#pragma once

#include "core/game/game.h"
#include "core/game/side_files.h"

namespace tw {

/// Every game. The first is the main one.
const QList<const Game *> &games();
const Game *gameWithId(const QString &id);
const Game *gameWithSuffix(const QString &path);

/// By the file's suffix, or by its content if the suffix says nothing.
const Game &gameFor(const QString &path, const Text &text);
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
bool mayBeMap(const QString &path, const FileSystem &files);

bool isKnownCode(const QString &name);
/// The mistakes in the map's project file, its names for codes that no game has among them.
QList<Diagnostic> projectMistakes(const Map &map);

} // namespace tw
