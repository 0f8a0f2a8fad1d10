#pragma once

#include "core/games/platformer/sim/state.h"
#include "core/games/platformer/sim/wiring.h"

#include <QHash>
#include <QSet>

namespace tw::platformer {

/// The part of a header's wiring that is right, and what it does in play.
class Circuit
{
public:
    explicit Circuit(const Map &map);

    /// The switches that start on, and the gates that start open.
    const TileStates &initialStates() const { return m_initialStates; }

    /// From each source to each gate that it works.
    const QList<Link> &links() const { return m_links; }

    /// Does what the source does when it is turned on, or off.
    void fire(Cell source, Turn turn, TileStates &tiles) const;

    /// The sources that may yet do this to the gate, if they are hit often enough.
    QList<Cell> sourcesThatMay(Verb verb, Cell gate, const TileStates &tiles) const;

private:
    struct Effect
    {
        Turn when = Turn::On;
        Verb verb = Verb::Disable;
        Cell gate;

        friend bool operator==(const Effect &, const Effect &) = default;
    };

    void addWire(Cell source, const Effect &effect);

    TileStates m_initialStates;
    QHash<Cell, QList<Effect>> m_effects;
    QHash<Cell, QSet<Cell>> m_sourcesByGate;
    QList<Link> m_links;
};

} // namespace tw::platformer
