#include "core/conversion.h"

#include "core/catalog.h"
#include "core/exchange/json.h"
#include "core/exchange/tmx.h"
#include "core/maze/conversion.h"
#include "core/maze/ghost/bit_rows.h"
#include "core/maze/ghost/ghost_maze.h"

#include <QFileInfo>

namespace tw {
namespace {

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

Result<Exported> exportBitRows(const Map &map, const QString &path)
{
    Converted ghosts = map.game == &maze::ghostMaze() ? Converted{map} : maze::convertMaze(map, maze::ghostMaze());
    std::optional<QByteArray> existing;
    if (QFileInfo::exists(path)) {
        const auto source = readBytes(path);
        if (!source)
            return source.failure().message;
        existing = *source;
    }
    const Result<QByteArray> python = maze::writeBitRows(ghosts.map.grid(), existing);
    if (!python)
        return python.failure().then(Message::tr("Nothing was written."));
    return Exported{*python,
                    ghosts.notes << Message::tr(
                        "Bit rows hold only walls and dots: the hero, the ghosts and any other tile were left out.")};
}

} // namespace

bool isImported(const QString &path)
{
    return suffixOf(path) == u"tmx" || suffixOf(path) == u"py";
}

Result<Converted> importMap(const QString &path, const Files &files)
{
    if (!isImported(path)) {
        Result<Map> map = openMap(path, files);
        return map ? Result<Converted>(Converted{std::move(*map)}) : map.failure();
    }
    const auto bytes = readBytes(path);
    if (!bytes)
        return bytes.failure().message;
    Result<Converted> converted = suffixOf(path) == u"tmx" ? readTmx(*bytes, games()) : maze::importBitRows(*bytes);
    if (converted)
        converted->map.settings = files.settingsFor(path);
    return converted;
}

QStringList exportSuffixes(const Game &game)
{
    QStringList suffixes{"json"};
    if (maze::isMaze(game))
        suffixes += {"lay", "map", "py"};
    suffixes.removeAll(game.suffix);
    return suffixes;
}

Result<Exported> exportMap(const Map &map, const QString &path)
{
    const QString suffix = suffixOf(path);
    if (suffix == map.game->suffix || (!map.path.isEmpty() && suffix == suffixOf(map.path) && suffix != u"json"))
        return Exported{map.level.text.bytes()};
    if (!exportSuffixes(*map.game).contains(suffix)) {
        return Message::tr("A level of this game cannot be converted to “.%1”. Use one of: %2.")
            .arg(suffix)
            .arg('.' + (QStringList{map.game->suffix, "png", "tmx"} + exportSuffixes(*map.game)).join(", ."));
    }
    if (suffix == u"json") {
        const bool hasExtraKeys =
            map.level.header.children.size() > 2 || (maze::isMaze(*map.game) && !map.level.header.children.empty());
        return Exported{gridToJson(map),
                        hasExtraKeys ? QList{Message::tr("JSON holds only the grid: the header was left out.")}
                                     : QList<Message>()};
    }
    if (suffix == u"py")
        return exportBitRows(map, path);
    const Converted converted = maze::convertMaze(map, *gameWithSuffix(path));
    return Exported{converted.map.level.text.bytes(), converted.notes};
}

} // namespace tw
