#include "core/game/checks/advice.h"

#include "core/game/game.h"

namespace tw {

namespace {

Message joined(const QList<Message> &items)
{
    Message list;
    for (const Message &item : items)
        list = list.isEmpty() ? item : Message::verbatim("%1, %2").arg(list).arg(item);
    return list;
}

Message listChanges(const Map &map, const Mend &changes)
{
    QList<Message> items;
    for (const Span &change : changes) {
        const bool erases = change.tile == emptyTile;
        items.append((erases ? Message::tr("erase %1 at %2") : Message::tr("put %1 at %2"))
                         .arg(map.tiles().nameOf(erases ? map.grid().at(change.first) : change.tile))
                         .arg(describeCell(map, change.first)));
    }
    const Message last = items.takeLast();
    return items.isEmpty() ? last : Message::tr("%1 and %2").arg(joined(items)).arg(last);
}

} // namespace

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

Message nameReliances(Reliances reliances)
{
    const std::array names{Message::tr("the sword"), Message::tr("an arrow"),          Message::tr("the boomerang"),
                           Message::tr("a stomp"),   Message::tr("a moving platform"), Message::tr("luck")};
    QList<Message> named;
    for (size_t bit = 0; bit < names.size(); ++bit) {
        if (reliances.testFlag(Reliance(1 << bit)))
            named.append(names[bit]);
    }
    return joined(named);
}

Message describeRun(const Map &map, const Solution &solution)
{
    if (solution.blockedAt)
        return Message::tr("The player gets as far as %1.").arg(describeCell(map, *solution.blockedAt));
    if (!solution.reliances)
        return {};
    return Message::tr("The run relies on: %1.")
        .arg(nameReliances(solution.reliances))
        .then(solution.reliances.testFlag(Reliance::Luck) ? Message::tr("It passes where a monster moves at random.")
                                                          : Message());
}

Message describeMend(const Map &map, const Mend &changes)
{
    return Message::tr("To make it winnable, %1.").arg(listChanges(map, changes));
}

Message describeSuggestions(const Map &map, const QList<Mend> &mends)
{
    Message all;
    for (const Mend &mend : mends)
        all =
            all.isEmpty() ? describeMend(map, mend) : all.then(Message::tr("Or else %1.").arg(listChanges(map, mend)));
    return all;
}

bool isWorthMarking(const Target &target, const Solution &solution)
{
    // Targets are listed with the exits last.
    const Target &last = solution.targets.last();
    const bool isExitBarred = solution.blockedAt && last.reachable == Verdict::No;
    return target.reachable == Verdict::No && (!isExitBarred || std::string_view(target.kind) == last.kind);
}

} // namespace tw
