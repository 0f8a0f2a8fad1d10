#pragma once

#include "core/games/platformer/solver/distance_field.h"

#include <map>

namespace tw::platformer {

/// Leads a search to its goals: by way of the keys and switches, for as long as locks and gates bar the way.
class Guide
{
public:
    /// The footholds must outlive it. The goals draw only once the doors that are open in `example` have been opened.
    Guide(const Footholds &footholds, QList<Cell> goals, const State *example = nullptr);

    /// It stays valid as long as the guide does.
    const DistanceField &fieldFor(const State &state);

private:
    /// A gate, or all the locks of one kind.
    struct Door
    {
        QList<Cell> cells;
        QList<Cell> openers;
        bool startsOpen = false;
        bool isNeeded = false;
    };

    bool isShut(const Door &door, const State &state) const;

    const Footholds &m_footholds;
    QList<Cell> m_goals;
    DistanceField m_unlocked;
    QList<Door> m_doors;
    std::map<quint32, DistanceField> m_locked; ///< by which of those are shut
};

} // namespace tw::platformer
