#include "core/game/probe/trial.h"

#include "core/game/game.h"

#include <QLineF>
#include <QtMath>

namespace tw {

void Trial::compare(Tick tick, QPointF planned, QPointF actual)
{
    constexpr qreal tolerance = qreal(Margin::roomy) / usualCellSide;
    if (!parting && QLineF(planned, actual).length() > tolerance)
        parting = {tick, {qFloor(planned.x()), qFloor(planned.y())}};
}

Message Trial::describe(const Map &map) const
{
    Message parted;
    if (parting)
        parted = Message::tr("The game's player left the solver's path at %1, on tick %2.")
                     .arg(describeCell(map, parting->cell))
                     .arg(parting->tick);
    switch (result) {
    case Result::Loaded:
        return Message::tr("Your game loads the level. The solver has found no run to play in it.");
    case Result::Won:
        if (tries == 0)
            return Message::tr("Won in your game. Neither the level nor the game's code has changed since.");
        if (isWonAsWritten())
            return Message::tr("Won in your game, by the solver's run as written.").then(cause);
        return Message::tr("Won in your game, with some steering.").then(parted).then(cause);
    case Result::NotConfirmed:
        return Message::tr("Not confirmed: your game loads the level, but %n run(s) did not win there.", nullptr, tries)
            .then(parted)
            .then(cause);
    case Result::Rejected:
        break;
    }
    return Message::tr("Your game rejects this level: %1").arg(cause);
}

Diagnostic Trial::toDiagnostic(const Map &map) const
{
    return {codes::gameRejects, {}, describe(map)};
}

} // namespace tw
