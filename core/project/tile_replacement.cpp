#include "core/project/tile_replacement.h"

#include "core/files/paths.h"
#include "core/formats/rows/rows_format.h"
#include "core/game/checks/common_checks.h"
#include "core/level/shapes.h"
#include "core/project/folder.h"

#include <QFileInfo>

namespace tw {

namespace {

/// Any text reads as bare rows, but a level is mostly of its project's tiles, or at least looks like a grid.
bool isProse(const Map &map)
{
    if (!map.format->isOwnGrid() || RowsFormat::looksLikeGrid(map.level.text))
        return false;
    int balance = 0;
    for (const auto &[tile, count] : countTiles(map.grid()).asKeyValueRange())
        balance += map.tiles().find(tile) ? count : -3 * count;
    return balance < 0;
}

} // namespace

Result<QList<Map>> ownLevelsOf(const Map &like, const QString &folder, const LoadContext &context)
{
    Result<QList<Map>> all = openLevelsIn(folder, context);
    if (!all)
        return all;
    const QString root = identityOf(folder);
    QSet<QString> seen;
    QList<Map> own;
    for (const Map &level : *all) {
        if (level.type() != like.type() || level.settings.path != like.settings.path || level.level.refusal
            || isSetAside(level, folder) || isProse(level))
            continue;
        const QString identity = identityOf(level.path);
        const bool isLinkIntoOtherProject =
            identity != level.path && identityOf(projectFileFor(identity, context)) != identityOf(like.settings.path);
        if (!isInside(identity, root) || isLinkIntoOtherProject || seen.contains(identity))
            continue;
        seen.insert(identity);
        own.append(level);
    }
    return own;
}

int countOfTile(const Grid &grid, Tile tile)
{
    qsizetype count = 0;
    for (int row = 0; row < grid.height(); ++row) {
        count += grid.row(row).count(tile);
        if (tile == emptyTile)
            count += grid.width() - grid.row(row).size();
    }
    return int(count);
}

Result<FileChanges> planReplacement(const QList<Map> &levels, Tile from, Tile to)
{
    FileChanges changes;
    for (const Map &level : levels) {
        const Edit edit = replacementOf(level.grid(), from, to, level.grid().bounds());
        if (edit.spans.isEmpty())
            continue;
        const Result<Edited> edited = applyEdit(level, edit);
        if (!edited)
            return Message::tr("“%1” cannot be changed.").arg(QFileInfo(level.path).fileName()).then(edited.failure());
        changes.append({level.path, level.path, level.level.text, edited->text});
    }
    return changes;
}

} // namespace tw
