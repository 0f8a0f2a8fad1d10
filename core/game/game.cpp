#include "core/game/game.h"

#include "core/files/address.h"
#include "core/game/checks/common_checks.h"
#include "core/game/checks/shape_checks.h"
#include "core/game/header/header_objects.h"
#include "core/level/shapes.h"
#include "core/settings/project_claim.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QVarLengthArray>

namespace tw {
namespace {

/// Where the edit paints a start, it erases every other one, whatever its character.
void keepOneStart(const Map &map, Edit &edit)
{
    QVarLengthArray<Tile, 2> starts;
    for (const TileType &type : map.tiles().rows) {
        if (type.is(Behaviour::Role::Start))
            starts.append(type.tile);
    }
    const auto painted = std::ranges::find_if(edit.spans.crbegin(), edit.spans.crend(), [&](const Span &span) {
        return starts.contains(span.tile) && (edit.reshape || map.grid().contains(span.first));
    });
    if (painted == edit.spans.crend())
        return;

    const Cell kept = painted->first;
    const Grid after = edit.appliedTo(map.grid());
    if (!starts.contains(after.at(kept)))
        return;
    for (const Cell cell : findStarts(after, map.tiles())) {
        if (cell != kept)
            edit.paint(cell, map.game->underStart ? map.game->underStart(map) : emptyTile);
    }
}

bool hasMostlyFullRows(const Level &level)
{
    int full = 0;
    for (int row = 0; row < level.grid.height(); ++row)
        full += int(level.grid.row(row).size() == level.grid.width());
    return 2 * full > level.grid.height();
}

/// Where the file has a character for an empty cell, the edit writes that in the cells that it erases or adds. The
/// spaces that the file has stay.
void fillEmptyCells(const Map &map, Edit &edit)
{
    const Tile empty = map.settings.empty;
    for (Span &span : edit.spans) {
        if (span.tile == emptyTile)
            span.tile = empty;
    }
    const Grid after = edit.appliedTo(map.grid());
    const bool isPadded = hasMostlyFullRows(map.level);
    const int height = map.grid().height();
    const Shift rows = edit.reshape ? edit.reshape->rows : Shift();
    const Shift columns = edit.reshape ? edit.reshape->columns : Shift();
    const Shift rowsBack{rows.at, -rows.count};
    const Shift columnsBack{columns.at, -columns.count};

    for (int row = 0; row < after.height(); ++row) {
        if (!edit.reshape && after.row(row) == map.grid().row(row))
            continue;
        const int oldRow = rowsBack(row).value_or(height);
        const int written = oldRow < height ? map.level.writtenLength(oldRow) : 0;
        const int end = isPadded || oldRow >= height ? after.width() : sizeOf(after.row(row));
        for (Cell cell{0, row}; cell.column < end; ++cell.column) {
            const bool wasWritten = columnsBack(cell.column).value_or(written) < written;
            if (!wasWritten && after.at(cell) == emptyTile)
                edit.paint(cell, empty);
        }
    }
}

/// Takes the start that the project gives out of an edit, since that is in no level's file.
std::optional<Cell> takePlacedStart(Edit &edit)
{
    std::optional<Cell> start;
    edit.spans.removeIf([&](const Span &span) {
        if (span.tile == placedStartTile)
            start = span.first;
        return span.tile == placedStartTile;
    });
    return start;
}

std::optional<Message> refusalOf(const Map &map, const Edit &edit)
{
    const bool holdsNumbers = map.format->alphabet() == Alphabet::Numbers;
    for (const Span &span : edit.spans) {
        if (span.tile != emptyTile && isNumber(span.tile) != holdsNumbers)
            return (holdsNumbers ? Message::tr("This level is made of numbers, and cannot take the character %1.")
                                 : Message::tr("This level is made of characters, and cannot take the number %1."))
                .arg(describeCharacter(span.tile));
    }
    if (!edit.reshape)
        return std::nullopt;
    if (edit.reshape->size.isEmpty())
        return Message::tr("A map needs at least one cell.");
    if (edit.reshape->size != map.grid().size() && Embedding::of(map).isSizeFixed)
        return Message::tr(
            "Your code fixes this level's size, by a constant or together with other levels. Change it there.");
    return sizeRefusal(edit.reshape->size);
}

/// In a list in a program, a level leads to the item after it.
std::optional<NextLevel> nextItemAfter(const Map &map)
{
    static const QRegularExpression lastIndex(R"(\[(\d+)\](?=[^\[]*$))");
    const std::optional<Address> address = Address::of(map.path);
    const QRegularExpressionMatch index = lastIndex.match(address ? address->name : QString());
    if (!index.hasMatch())
        return std::nullopt;
    const QString name =
        QString(address->name)
            .replace(index.capturedStart(1), index.capturedLength(1), QString::number(index.captured(1).toInt() + 1));
    const QString next = Address{address->file, name}.toPath();
    if (!map.files().hasFile(next) || !ProjectClaim::on(next, map.context).ownGrid)
        return std::nullopt;
    return NextLevel{QFileInfo(next).fileName(), next};
}

Grid starterOf(const Map &model, QSize size)
{
    Grid grid = model.game->starter(size, model.tiles());
    // A game falls back on its standard characters where the project has no such tile.
    Grid(grid).forEachTile([&](Cell cell, Tile tile) {
        if (tile == placedStartTile || isNumber(tile) != isNumber(model.settings.empty))
            grid.set(cell, emptyTile);
    });
    return replacementOf(grid, emptyTile, model.settings.empty, grid.bounds()).appliedTo(grid);
}

bool hasExit(const Grid &grid, const TileTable &tiles)
{
    return std::ranges::any_of(tiles.rows, [&](const TileType &type) {
        return type.is(Behaviour::Role::Exit) && !grid.find(type.tile).isEmpty();
    });
}

Text composeAmong(const QList<Map> &neighbours, const Format &format, const Grid &grid)
{
    if (neighbours.isEmpty())
        return format.compose(grid);
    QList<Level> models;
    QList<Text::Style> styles;
    for (const Map &neighbour : neighbours) {
        models.append(neighbour.withoutPlacedStart().level);
        styles.append(neighbour.level.text.style());
    }
    const Text::Style commonest =
        std::ranges::max(styles, {}, [&](const Text::Style &style) { return styles.count(style); });
    return format.composeLike(grid, models).inStyle(commonest);
}

/// Reports the problems that may have fixes.
void checkWriting(const Map &map, Diagnostics &found)
{
    map.format->check(map.level, map.settings.strictness, found);
    if (map.game->checks.writing)
        map.game->checks.writing(map, found);
    if (const auto &checkStyle = map.headerFeatures().checkStyle)
        checkStyle(map, found);
}

} // namespace

Map newMap(MapType type, QSize size, const LoadContext &context, const QList<Map> &neighbours, std::optional<Seed> seed)
{
    const Grid grid = seed ? type.game->generate(size, *seed) : starterOf(mapOf(type, {}, {}, context), size);
    return mapOf(type, composeAmong(neighbours, *type.format, grid), {}, context);
}

Map newLevel(MapType type, QSize size, const QString &path, const LoadContext &context, const QList<Map> &neighbours)
{
    const Map model = mapOf(type, {}, path, context);
    const TileTable &tiles = model.tiles();
    const Tile empty = model.settings.empty;
    Grid grid = starterOf(model, size);
    const auto exit =
        std::ranges::find_if(tiles.rows, [](const TileType &type) { return type.is(Behaviour::Role::Exit); });
    const bool wantsExit = neighbours.isEmpty()
        || std::ranges::any_of(neighbours, [&](const Map &other) { return hasExit(other.grid(), tiles); });
    const Cell place{size.width() - 2, findStarts(grid, tiles).value(0).row};
    if (exit != tiles.rows.end() && !wantsExit)
        grid = replacementOf(grid, exit->tile, empty, grid.bounds()).appliedTo(grid);
    else if (exit != tiles.rows.end() && !hasExit(grid, tiles) && grid.at(place) == empty)
        grid.set(place, exit->tile);

    const Text composed = composeAmong(neighbours, *type.format, grid);
    const Text text = type.format->individualised(composed, QRandomGenerator::global()->generate());
    return mapOf(type, text, path, context);
}

QList<Diagnostic> diagnose(const Map &map)
{
    if (map.level.refusal)
        return {*map.level.refusal};
    Diagnostics found;
    checkWriting(map, found);
    checkShape(map, found);
    map.game->checks.level(map, found);
    QList<Diagnostic> diagnostics = found.sorted();
    diagnostics.removeIf([&](const Diagnostic &diagnostic) { return map.settings.ignores(diagnostic.code); });
    return diagnostics;
}

std::optional<Diagnostic> obstacleToPlay(const Map &map)
{
    if (map.level.refusal)
        return map.level.refusal;
    Diagnostics found;
    checkStart(map, found);
    if (found.sorted().isEmpty())
        return std::nullopt;

    // The game's own check may have more to say about it.
    const Diagnostic obstacle = found.sorted().first();
    Diagnostics all;
    map.game->checks.level(map, all);
    const QList<Diagnostic> diagnostics = all.sorted();
    const auto detailed = std::ranges::find(diagnostics, obstacle.code, &Diagnostic::code);
    return detailed == diagnostics.end() ? obstacle : *detailed;
}

Text withFix(const Map &map, Code code, std::optional<int> line)
{
    Diagnostics found(code);
    checkWriting(map, found);
    const QList<Diagnostic> diagnostics = found.sorted();
    Text text = map.level.text;
    // From the bottom up, so that the places still to be fixed stay true.
    std::for_each(diagnostics.rbegin(), diagnostics.rend(), [&](const Diagnostic &diagnostic) {
        if (diagnostic.fix != Fix::None && (!line || diagnostic.place.text.line == *line))
            diagnostic.applyFix(text);
    });
    return text;
}

Map fixed(Map map, const FixFilter &isChosen)
{
    // One fix can uncover another, but never for long.
    constexpr int mostRounds = 48;
    QList<Code> exhausted;
    for (int round = 0; round < mostRounds && !map.level.refusal; ++round) {
        Diagnostics found;
        checkWriting(map, found);
        const QList<Diagnostic> diagnostics = found.sorted();
        const auto next = std::ranges::find_if(diagnostics, [&](const Diagnostic &diagnostic) {
            return diagnostic.fix != Fix::None && !map.settings.ignores(diagnostic.code)
                && !exhausted.contains(diagnostic.code) && isChosen(diagnostic);
        });
        if (next == diagnostics.end())
            break;
        const Map corrected = map.withText(withFix(map, next->code));
        // A fix that would change which lines are read as rows waits for the fix that settles them.
        if (corrected.level.refusal || corrected.level.text == map.level.text
            || !corrected.grid().hasSameRows(map.grid())) {
            exhausted.append(next->code);
        } else {
            map = corrected;
            exhausted.clear();
        }
    }
    return map;
}

Result<Edited> applyEdit(const Map &shown, Edit edit)
{
    if (shown.level.refusal)
        return shown.level.refusal->message;
    const Map map = shown.withoutPlacedStart();
    const std::optional<Cell> start = map.tiles().find(placedStartTile) ? takePlacedStart(edit) : std::nullopt;
    if (const std::optional<Message> refusal = refusalOf(map, edit))
        return *refusal;
    if (start && !findStarts(map.grid(), map.tiles()).isEmpty())
        return Message::tr("This level has a start tile of its own. Move that one.");
    if (start && map.hasWallAt(*start))
        return Message::tr("The player cannot start in a wall.");
    keepOneStart(map, edit);
    if (map.settings.empty != emptyTile)
        fillEmptyCells(map, edit);
    const Message cut = map.game->paths ? map.game->paths->describeCut(map, edit) : Message();
    const Message notice = map.headerFeatures().upkeep ? map.headerFeatures().upkeep->followUp(map, edit) : Message();
    const QStringList objectsLeftBehind = followObjects(map, edit);
    Result<Text> text = map.format->write(map.level, edit);
    if (!text)
        return text.failure();
    return Edited{std::move(*text), notice.then(cut), objectsLeftBehind, start};
}

std::optional<NextLevel> ownNextLevelOf(const Map &map)
{
    return map.headerFeatures().nextLevel ? map.headerFeatures().nextLevel(map) : std::nullopt;
}

std::optional<NextLevel> nextLevelOf(const Map &map)
{
    if (std::optional<NextLevel> own = ownNextLevelOf(map))
        return own;
    const QStringList &levels = map.settings.levels;
    if (levels.isEmpty() || map.path.isEmpty())
        return nextItemAfter(map);
    const qsizetype index = map.settings.levelIndexes.value(map.id(), levels.size());
    if (index + 1 >= levels.size())
        return std::nullopt;
    const QString &next = levels[index + 1];
    return NextLevel{QFileInfo(next).fileName(), map.files().hasFile(next) ? std::optional(next) : std::nullopt};
}

QString ownNameOf(const Map &map)
{
    constexpr int longest = 80;
    return map.headerFeatures().name ? map.headerFeatures().name(map).simplified().left(longest) : QString();
}

QString nameFromFile(const QString &path)
{
    static const QRegularExpression separators(R"([-_\[\]\s]+)");
    const std::optional<Address> address = Address::of(path);
    const QString name =
        (address ? address->name : QFileInfo(path).completeBaseName()).split(separators, Qt::SkipEmptyParts).join(' ');
    return capitalised(name);
}

QString shownNameOf(const Map &map)
{
    if (QString own = ownNameOf(map); !own.isEmpty())
        return own;
    // In "3-bats.txt", the number only keeps the files in order.
    static const QRegularExpression numbering(R"(^\d+ (?=\p{L}))");
    return capitalised(nameFromFile(map.path).remove(numbering));
}

QString accessCodeOf(const Map &map)
{
    return map.game->campaign.accessCode ? map.game->campaign.accessCode(map) : QString();
}

QPoint coordinatesOf(const Map &map, Cell cell)
{
    return {cell.column, map.game->origin == Origin::BottomLeft ? map.grid().height() - 1 - cell.row : cell.row};
}

QString describeCell(const Map &map, Cell cell)
{
    const QPoint point = coordinatesOf(map, cell);
    return QString("(%1, %2)").arg(point.x()).arg(point.y());
}

} // namespace tw
