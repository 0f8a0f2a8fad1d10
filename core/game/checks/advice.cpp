#include "core/game/checks/advice.h"

#include "core/game/game.h"

namespace tw {

QList<Diagnostic> adviceOn(const Map &map, const Solution &solution)
{
    QList<Diagnostic> advice;
    if (const std::optional<Margin> &margin = solution.margin; margin && !margin->isRoomy())
        advice.append({codes::tightMargin, map.level.placeOf(*margin->tightest), describeMargin(map, *margin)});

    const QList<Cell> &traps = solution.traps;
    for (qsizetype index = 0; index < traps.size() && advice.size() < limits::diagnosticsPerCode; ++index) {
        if (index == 0 || traps[index - 1] + Cell{1, 0} != traps[index])
            advice.append(
                {codes::trap, map.level.placeOf(traps[index]),
                 Message::tr(
                     "The player can get stuck at %1, unable to win or even to lose. Add a way out, or a hazard.")
                     .arg(describeCell(map, traps[index]))});
    }

    int listed = 0;
    for (const Target &target : solution.targets) {
        if (target.reachable == Verdict::No && listed++ < limits::diagnosticsPerCode)
            advice.append({codes::unreachable, map.level.placeOf(target.cell),
                           Message::tr("%1 at %2 cannot be reached.")
                               .arg(map.tiles().nameOf(map.grid().at(target.cell)))
                               .arg(describeCell(map, target.cell))});
    }
    return advice;
}

Message describeMargin(const Map &map, const Margin &margin)
{
    if (margin.isRoomy())
        return Message::tr("The run leaves a margin of %1 px or more everywhere.").arg(margin.pixels);
    return Message::
        tr("It can be won, barely: the roomiest run found has only %1 px to spare at %2, and may fail in your game.")
            .arg(margin.pixels)
            .arg(describeCell(map, *margin.tightest));
}

Message describeSuggestion(const Map &map, const QList<Span> &changes)
{
    Message list;
    for (const Span &change : changes) {
        const bool erases = change.tile == emptyTile;
        const Message one = (erases ? Message::tr("erase %1 at %2") : Message::tr("put %1 at %2"))
                                .arg(map.tiles().nameOf(erases ? map.grid().at(change.first) : change.tile))
                                .arg(describeCell(map, change.first));
        list = list.isEmpty() ? one : Message::verbatim("%1, %2").arg(list).arg(one);
    }
    return list.isEmpty() ? list : Message::tr("To make it winnable, %1.").arg(list);
}

} // namespace tw
