#include "core/conversion.h"

#include "core/catalog.h"
#include "core/files/address.h"
#include "core/files/seal.h"
#include "core/formats/json/json.h"
#include "core/formats/tmx/tmx.h"
#include "core/formats/tmx/tmx_properties.h"
#include "core/game/play/replay.h"
#include "core/games/maze/conversion.h"
#include "core/games/maze/ghost/ghost_maze.h"
#include "core/settings/project_claim.h"

#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

MapType ghostType()
{
    return typeWithKey(maze::ghostMaze().id);
}

QString suffixOf(const QString &path)
{
    return Address::of(path) ? QString() : QFileInfo(path).suffix().toLower();
}

/// Whether writing there puts a grid into a program, or into JSON, of which the rest must stay as it is.
bool isIntoLiteral(const QString &path)
{
    return Address::of(path) || (isLiteralPath(path) && FileSystem().has(path) && mayBeMap(path, {}));
}

Result<Exported> exportIntoLiteral(const Map &map, const QString &path)
{
    const Result<Map> target = openMap(path, {{}, map.context.overrides});
    if (!target)
        return target.failure();
    const Result<Edited> edited =
        applyEdit(*target, Edit::between(target->withoutPlacedStart().grid(), map.withoutPlacedStart().grid()));
    if (!edited)
        return Message::tr("%1 was left alone.").arg(path).then(edited.failure());
    return Exported{edited->text.bytes()};
}

/// For a file of its own: a literal's is another.
const Format &plainFormatOf(MapType type)
{
    return type.format->isOwnGrid() ? ownGridFormat(type.format->alphabet()) : *type.format;
}

bool isReplay(const QString &path, const QByteArray &bytes)
{
    const Result<Replay> replay = Replay::parse(*Text::fromBytes(bytes));
    if (!replay)
        return false;
    // A list of numbers, or a page of "#" headings, parses too.
    const auto holdsButtons = [](const Replay::Stretch &stretch) { return stretch.input != Input(); };
    return suffixOf(path) == u"replay" || std::ranges::any_of(replay->stretches, holdsButtons)
        || replay->toBytes() == bytes;
}

bool isOfKind(const QString &path, const QByteArray &bytes, FileKind kind)
{
    const Result<Text> text = Text::fromBytes(bytes);
    switch (kind) {
    case FileKind::Map:
        return text && !ownerOfSideFile(path) && !recogniseMap(*text, path, {}).level.refusal;
    case FileKind::Replay:
        return text && isReplay(path, bytes);
    case FileKind::Json:
        return isGridJson(bytes);
    case FileKind::Picture:
        return isSealedPng(bytes);
    case FileKind::TiledMap:
        return isSealedXml(bytes);
    case FileKind::BitRows:
        break;
    }
    return bool(maze::importBitRows(bytes, ghostType()));
}

/// What a file says above and below its rows.
QStringList linesAroundRows(const Level &level)
{
    QStringList lines = level.text.lines(0, level.rowOrigins.value(0).line);
    const int end = level.rowOrigins.value(level.rowOrigins.size() - 1).line + 1;
    lines += level.text.lines(end, level.text.lineCount() - end);
    for (QString &line : lines)
        line = withoutTrailingSpaces(line);
    lines.removeAll(QString());
    return lines;
}

/// Whether the file says anything, above or below its rows, that a new file of that grid would not.
bool hasMoreThanAGrid(const Map &map)
{
    const Level plain = mapOf(map.type(), map.format->compose(map.grid())).level;
    const QStringList usual = linesAroundRows(plain);
    return !accessCodeOf(map).isEmpty() || std::ranges::any_of(linesAroundRows(map.level), [&](const QString &line) {
        return !usual.contains(line.trimmed());
    });
}

/// By the game's suffix, the map's own, or a name that its project gives to its levels.
bool isInOwnFormat(const QString &path, const Map &map)
{
    const QString suffix = suffixOf(path);
    return suffix == map.format->suffix()
        || (!map.path.isEmpty() && !isLiteralPath(map.path) && suffix == suffixOf(map.path) && suffix != u"json")
        || (map.format->isOwnGrid() && !isNameOfOtherFile(path) && typeOfProject(path, map.context) == map.type());
}

Result<Exported> exportBitRows(const Map &map, const QString &path, Overwrite overwrite)
{
    Converted ghosts = map.game == &maze::ghostMaze() ? Converted{map} : maze::convertMaze(map, ghostType());
    std::optional<QByteArray> existing;
    if (map.files().has(path)) {
        const auto source = map.files().bytes(path);
        if (!source)
            return source.failure().message;
        if (!source->isEmpty() && (overwrite == Overwrite::OwnKindOnly || maze::importBitRows(*source, ghostType())))
            existing = *source;
    }
    const Result<QByteArray> python = maze::exportBitRows(ghosts.map.grid(), existing);
    if (!python)
        return python.failure().then(Message::tr("Nothing was written."));
    return Exported{*python,
                    ghosts.notes << Message::tr(
                        "Bit rows hold only walls and dots: the hero, the ghosts and any other tile were left out.")};
}

} // namespace

Map asFileOfItsOwn(const Map &map)
{
    Map own = map.withoutPlacedStart();
    if (const Format &plain = plainFormatOf(map.type()); &plain != map.format && !map.level.refusal) {
        own.format = &plain;
        own.level = plain.read(plain.compose(own.grid()), nullptr);
    }
    return own;
}

bool isImported(const QString &path)
{
    return suffixOf(path) == u"tmx" || suffixOf(path) == u"py";
}

Result<Converted> importMap(const QString &path, const LoadContext &context)
{
    if (const QStringList levels = claimedLiteralsIn(path, context); !levels.isEmpty() && levels.first() != path) {
        if (levels.size() == 1)
            return importMap(levels.first(), context);
        return Message::tr("It holds %n level(s). Name one, as in “%1”.", nullptr, sizeOf(levels))
            .arg(QFileInfo(levels.first()).fileName());
    }
    if (!isImported(path)) {
        Result<Map> map = openMap(path, context);
        return map ? Result<Converted>(Converted{std::move(*map)}) : map.failure();
    }
    const auto bytes = context.files.bytes(path);
    if (!bytes)
        return bytes.failure().message;
    Result<Converted> converted =
        suffixOf(path) == u"tmx" ? readTmx(*bytes, typeWithKey) : maze::importBitRows(*bytes, ghostType());
    if (converted) {
        LoadContext besideSource = context;
        besideSource.overrides.untitledFolder = QFileInfo(path).absolutePath();
        converted->map = converted->map.relocated({}, besideSource);
    }
    return converted;
}

QStringList exportSuffixes(MapType type)
{
    QStringList suffixes{"json"};
    if (maze::isMaze(*type.game))
        suffixes += {"lay", "map", "py"};
    suffixes.removeAll(plainFormatOf(type).suffix());
    return suffixes;
}

FileKind exportKindOf(const QString &path)
{
    static const QHash<QString, FileKind> kinds{
        {"json", FileKind::Json}, {"png", FileKind::Picture}, {"tmx", FileKind::TiledMap}, {"py", FileKind::BitRows}};
    return kinds.value(suffixOf(path), FileKind::Map);
}

std::optional<Message> overwriteRefusal(const QString &path, FileKind kind)
{
    const FileSystem disk;
    if (!disk.hasFile(path) || disk.sizeOf(path) == 0)
        return std::nullopt;
    // A large map shows what it is long before its end.
    constexpr qint64 glanceBytes = 64 * qint64(1024);
    if (kind == FileKind::Map && disk.sizeOf(path) > glanceBytes && isOfKind(path, disk.head(path, glanceBytes), kind))
        return std::nullopt;
    // A seal covers the whole file, which may be larger than any map.
    const bool isSealedKind = kind == FileKind::Picture || kind == FileKind::TiledMap;
    const QByteArray bytes = disk.head(path, isSealedKind ? disk.sizeOf(path) : limits::fileBytes + 1);
    if (!bytes.isEmpty() && isOfKind(path, bytes, kind))
        return std::nullopt;
    if (kind == FileKind::TiledMap && isOurTmx(bytes))
        return Message::tr("%1 may have been edited since it was exported, so it was left alone.").arg(path);

    const std::array descriptions{Message::tr("a map"),
                                  Message::tr("a replay"),
                                  Message::tr("a grid that Tilewright exported"),
                                  Message::tr("a picture just as Tilewright exported it"),
                                  Message::tr("a Tiled map that Tilewright exported"),
                                  Message::tr("a program with a maze in bit rows")};
    return Message::tr("%1 exists and is not %2, so it was left alone.").arg(path).arg(descriptions[size_t(kind)]);
}

bool exportDraws(const QString &path)
{
    return exportKindOf(path) == FileKind::Picture || exportKindOf(path) == FileKind::TiledMap;
}

QString tilesetPathFor(const QString &tmxPath)
{
    const QFileInfo file(tmxPath);
    return file.dir().filePath(file.completeBaseName() + ".tiles.png");
}

Result<Text> textBroughtBack(const Map &imported, const QString &exportedRows, const QString &path)
{
    const Format &format = *imported.format;
    const Result<Map> shown = isIntoLiteral(path) ? openMap(path, {}) : loadMap(imported.type(), path, {});
    if (!shown || shown->level.refusal || (!isInOwnFormat(path, imported) && !isIntoLiteral(path)))
        return imported.level.text;

    const Map old = shown->withoutPlacedStart();
    const Grid grid = imported.withoutPlacedStart().grid();
    if (!exportedRows.isEmpty() && exportedRows != tmx::digestOf(old.grid()) && grid != old.grid())
        return Message::tr("The tiles of %1 have changed since it was exported to Tiled, so the file was left alone.")
            .arg(path);
    if (isIntoLiteral(path))
        return imported.level.text;
    Result<Text> text = format.write(old.level, Edit::between(old.grid(), grid));
    if (text && linesAroundRows(format.read(*text, nullptr)) != linesAroundRows(imported.level))
        return Message::tr("The header of %1 is not the one that was exported to Tiled, so the file was left alone.")
            .arg(path);
    return text;
}

std::optional<Message> exportRefusal(const QString &path)
{
    if (isIntoLiteral(path))
        return std::nullopt;
    const FileKind kind = exportKindOf(path);
    std::optional<Message> refusal = overwriteRefusal(path, kind);
    return refusal || kind != FileKind::TiledMap ? refusal : overwriteRefusal(tilesetPathFor(path), FileKind::Picture);
}

Result<Exported> exportMap(const Map &map, const QString &path, Overwrite overwrite)
{
    const QString suffix = suffixOf(path);
    if (isIntoLiteral(path))
        return exportIntoLiteral(map, path);
    if (const Map own = asFileOfItsOwn(map); isInOwnFormat(path, own))
        return Exported{own.level.text.bytes()};
    if (const MapType other = typeWithSuffix(path); other && !exportSuffixes(map.type()).contains(suffix))
        return Message::tr(
                   "“.%1” is for another game, %2, whose tiles mean other things. PNG, JSON and TMX work for all.")
            .arg(suffix)
            .arg(other.game->name);
    if (!exportSuffixes(map.type()).contains(suffix)) {
        return Message::tr("A level of this game cannot be converted to “.%1”. Use one of: %2.")
            .arg(suffix)
            .arg('.'
                 + (QStringList{plainFormatOf(map.type()).suffix(), "png", "tmx"} + exportSuffixes(map.type()))
                       .join(", ."));
    }
    if (suffix == u"json") {
        return Exported{gridToJson(map),
                        hasMoreThanAGrid(asFileOfItsOwn(map))
                            ? QList{Message::tr("JSON holds only the grid: the header was left out.")}
                            : QList<Message>()};
    }
    if (suffix == u"py")
        return exportBitRows(map, path, overwrite);
    const Converted converted = maze::convertMaze(map, typeWithSuffix(path));
    return Exported{converted.map.level.text.bytes(), converted.notes};
}

} // namespace tw
