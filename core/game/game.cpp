#include "core/game/game.h"

#include "core/game/common_checks.h"

namespace tw {
namespace {

/// Where the edit paints a unique tile, it erases every other one.
void keepUnique(const Map &map, Tile tile, Edit &edit)
{
    const auto painted = std::ranges::find_if(edit.spans.crbegin(), edit.spans.crend(), [&](const Span &span) {
        return span.tile == tile && (edit.reshape || map.grid().contains(span.first));
    });
    if (painted == edit.spans.crend())
        return;
    const Cell kept = painted->first;
    const QList<Cell> all = edit.appliedTo(map.grid()).find(tile);
    if (!all.contains(kept))
        return;
    for (const Cell cell : all) {
        if (cell != kept)
            edit.paint(cell, emptyTile);
    }
}

} // namespace

Map newMap(const Game &game, QSize size)
{
    return mapOf(game, game.format.compose(game.rules.starter(size)));
}

QList<Diagnostic> diagnose(const Map &map)
{
    if (map.level.refusal)
        return {*map.level.refusal};
    Diagnostics found;
    map.game->format.check(map, found);
    map.game->rules.check(map, found);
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
    map.game->rules.check(map, all);
    const QList<Diagnostic> diagnostics = all.sorted();
    const auto detailed = std::ranges::find(diagnostics, obstacle.code, &Diagnostic::code);
    return detailed == diagnostics.end() ? obstacle : *detailed;
}

Map fixed(Map map, const FixFilter &isChosen)
{
    // One fix can uncover another, but never for long.
    constexpr int mostRounds = 48;
    QList<Code> exhausted;
    for (int round = 0; round < mostRounds && !map.level.refusal; ++round) {
        Diagnostics found;
        map.game->format.check(map, found);
        const QList<Diagnostic> diagnostics = found.sorted();
        const auto next = std::ranges::find_if(diagnostics, [&](const Diagnostic &diagnostic) {
            return diagnostic.fix != Fix::None && !map.settings.ignores(diagnostic.code)
                && !exhausted.contains(diagnostic.code) && isChosen(diagnostic);
        });
        if (next == diagnostics.end())
            break;
        const Map corrected = map.withText(map.game->format.mend(map, next->code, std::nullopt));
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

Result<Edited> applyEdit(const Map &map, Edit edit)
{
    if (map.level.refusal)
        return map.level.refusal->message;
    if (edit.reshape) {
        if (edit.reshape->size.isEmpty())
            return Message::tr("A map needs at least one cell.");
        if (const std::optional<Message> refusal = sizeRefusal(edit.reshape->size))
            return *refusal;
    }
    for (const TileInfo &info : map.game->rules.tileSet(map).tiles) {
        if (info.isUnique)
            keepUnique(map, info.tile, edit);
    }
    const Message notice = map.game->rules.followUp(map, edit);
    Result<Text> text = map.game->format.write(map.level, edit);
    if (!text)
        return text.failure();
    return Edited{std::move(*text), notice};
}

QString describeCell(const Map &map, Cell cell)
{
    const QPoint point = map.game->rules.coordinates(map.grid(), cell);
    return QString("(%1, %2)").arg(point.x()).arg(point.y());
}

} // namespace tw
