#pragma once

#include "core/game/converted.h"

namespace tw {

/// The map with no start but its own and, if it is a literal, as a file with just its grid would have it.
Map asFileOfItsOwn(const Map &map);

/// Whether the file is in a format that is read by converting it, rather than edited.
bool isImported(const QString &path);

/// Opens a map of any game, a Tiled map or bit rows. A file that holds no map gives a level with a refusal.
Result<Converted> importMap(const QString &path, const LoadContext &context);

struct Exported
{
    QByteArray bytes;
    QList<Message> notes{}; ///< what the target cannot hold
};

/// The suffixes that exportMap() takes for a map of this game, besides its own.
QStringList exportSuffixes(MapType type);

/// What becomes of a file that is in the way and of another kind.
enum class Overwrite { OwnKindOnly, Anything };

/// The content for `path`, in the format that its suffix names. Bit rows replace those in the
/// file that is there.
Result<Exported> exportMap(const Map &map, const QString &path, Overwrite overwrite = Overwrite::OwnKindOnly);

enum class FileKind { Map, Replay, Json, Picture, TiledMap, BitRows };

/// What exporting to this path writes.
FileKind exportKindOf(const QString &path);

inline constexpr int usualCellPixels = 32;
inline constexpr int mostCellPixels = 512;

/// Whether writing this file draws pictures, which the core cannot.
bool exportDraws(const QString &path);

/// Where the tileset picture of a Tiled map goes.
QString tilesetPathFor(const QString &tmxPath);

/// The text for a level that comes back from Tiled to the map that it left: that file's own lines, with the new tiles.
/// Fails if the map's header has changed since, or if its tiles have and would be lost. With no map of that game at
/// `path`, it is the level's own text.
Result<Text> textBroughtBack(const Map &imported, const QString &exportedRows, const QString &path);

/// Why exporting there would replace a file of another kind, if it would.
std::optional<Message> exportRefusal(const QString &path);

/// Why a file of this kind may not be written at `path`: one of another kind is there, or one with somebody's work in
/// it.
std::optional<Message> overwriteRefusal(const QString &path, FileKind kind);

} // namespace tw
