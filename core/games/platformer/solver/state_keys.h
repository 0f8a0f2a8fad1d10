#pragma once

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// How finely a search tells states apart. A coarse one is quick, and may miss a tight route.
struct Resolution
{
    Tick moveTicks = 1;
    Length bucket = 1;
    Tick phaseTicks = 1; ///< how finely it tells the positions of nearby moving things apart

    bool isExact() const { return moveTicks == 1 && bucket == 1 && phaseTicks == 1; }
};

/// How a search deals with monsters, and with risk.
enum class Temper {
    Fighting, ///< it draws the sword on those that come near
    Peaceful, ///< it never does
    Careful,  ///< it plays as a person would: calmly, with room to spare, and fighting only where it must
};

/// After how many ticks the whole level repeats, if an exact search covers all that can happen in it. It does not
/// if weapons or stomps matter, the player can jump in the air, or the period is too long.
std::optional<Tick> exactPeriod(const World &world);

/// Says which states a search takes for the same. Each key is the fingerprint of the whole state, less what makes
/// no difference at this resolution.
class StateKeys
{
public:
    StateKeys(const World &world, Resolution resolution, Temper temper = Temper::Fighting);

    /// Whether equal keys mean equal futures, so that a search that runs out of states has proved something.
    bool isExact() const { return m_exactPeriod > 0; }

    const Resolution &resolution() const { return m_resolution; }
    Fingerprint keyOf(const State &state) const;

    /// Of the switches, gates, keys and the like: all that stays changed.
    quint64 progressOf(const State &state) const;

    /// The periods of the moving things nearby that the player has to time.
    QVarLengthArray<Tick, 4> periodsNear(const State &state) const;

private:
    void coarsenTiles(State &state) const;

    const World &m_world;
    Resolution m_resolution;
    Temper m_temper;
    Tick m_exactPeriod;
};

} // namespace tw::platformer
