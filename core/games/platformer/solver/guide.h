#pragma once

#include "core/games/platformer/solver/distance_field.h"

#include <map>

namespace tw::platformer {

/// Leads a search to its goals: by way of the keys, for as long as locks bar the way.
class Guide
{
public:
    /// The footholds must outlive it.
    Guide(const Footholds &footholds, QList<Cell> goals);

    /// It stays valid as long as the guide does.
    const DistanceField &fieldFor(const State &state);

private:
    const Footholds &m_footholds;
    QList<Cell> m_goals;
    DistanceField m_unlocked;
    QList<Cell> m_lockKinds;                   ///< one cell of each tile that keys open
    std::map<quint32, DistanceField> m_locked; ///< by which of those are shut
};

} // namespace tw::platformer
