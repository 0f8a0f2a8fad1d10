#pragma once

#include "core/games/platformer/solver/margin_meter.h"

namespace tw::platformer {

/// Plays a run, and measures how daring it is: the room that it leaves, and what it relies on.
class RunMeter
{
public:
    explicit RunMeter(const World &world) : m_world(&world), m_margin(world) {}

    /// Plays one tick.
    void step(State &state, Input input);

    const MarginMeter &margin() const { return m_margin; }
    Reliances reliances() const { return m_reliances; }

    /// The wounds that it has dealt, and the switches that it has flipped.
    int hits() const { return m_hits; }

    /// The sum over its ticks of the chance, in thousandths, that another seed puts a monster in its way.
    int risk() const { return m_risk; }

    /// In any respect. One that is worse after some ticks stays so.
    bool isNoWorseThan(const RunMeter &other) const;

private:
    void noteHits(const State &before, const State &after, const Events &events);
    bool standsOnPlatform(const State &state) const;
    int chanceOfMonsterIn(const Box &box) const;

    const World *m_world;
    MarginMeter m_margin;
    Reliances m_reliances;
    int m_hits = 0;
    int m_risk = 0;
};

struct PlayedRun
{
    Replay inputs; ///< up to the tick of the win
    RunMeter meter;

    Margin margin() const { return meter.margin().margin(); }
};

/// Nothing if these inputs do not win.
std::optional<PlayedRun> playToWin(const World &world, const Replay &inputs);

} // namespace tw::platformer
