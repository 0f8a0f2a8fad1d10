#pragma once

#include "core/game/format.h"
#include "core/game/rules.h"

namespace tw {

class SideFiles;

/// Everything that makes one game. The catalog lists them.
struct Game
{
    QString id; ///< stable: it is in JSON and in stored files
    Message name;
    QString suffix;
    QSize usualSize;
    const Format &format;
    const Rules &rules;
    QList<Code> codes; ///< besides the shared ones
    const SideFiles *sideFiles = nullptr;
};

/// A valid new level.
Map newMap(const Game &game, QSize size);

/// Every problem of the map that its project does not ignore.
QList<Diagnostic> diagnose(const Map &map);

/// The problem that keeps the map from being played, if any. Other errors do not.
std::optional<Diagnostic> obstacleToPlay(const Map &map);

using FixFilter = std::function<bool(const Diagnostic &)>;
/// Applies the chosen fixes until none is left. No tile moves.
Map fixed(Map map, const FixFilter &isChosen);

struct Edited
{
    Text text;
    Message notice;
};

/// The text after the edit and all that follows from it, such as an old start going away.
Result<Edited> applyEdit(const Map &map, Edit edit);

/// "(5, 3)", in the game's coordinates.
QString describeCell(const Map &map, Cell cell);

} // namespace tw
