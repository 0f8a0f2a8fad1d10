#include "core/game/play/timeline.h"

namespace tw {

Events Timeline::step(Input input)
{
    if (m_run.isOver())
        return {};
    Events events = m_run.step(input);
    m_moments.push_back({input, m_run.isOnFirstLevel() ? std::optional(m_run.session().player()) : std::nullopt,
                         events.contains(events::lose)});
    if (sizeOf(m_moments) % checkpointInterval == 0)
        m_checkpoints.push_back(m_run);
    return events;
}

void Timeline::rewind(Tick ticks)
{
    const Tick target = std::max(sizeOf(m_moments) - ticks, 0);
    m_moments.resize(size_t(target));
    m_checkpoints.erase(m_checkpoints.begin() + target / checkpointInterval + 1, m_checkpoints.end());
    m_run = m_checkpoints.back();
    for (Tick tick = target - target % checkpointInterval; tick < target; ++tick)
        m_run.step(m_moments[size_t(tick)].input);
}

Replay Timeline::replay() const
{
    Replay replay{m_run.seed()};
    for (const Moment &moment : m_moments)
        replay.append(moment.input);
    return replay;
}

Trail Timeline::trail() const
{
    // Further than this in one tick, the player went through a tunnel.
    constexpr qreal longestStep = 2;
    Trail trail;
    std::optional<QPointF> last;
    for (const Moment &moment : m_moments) {
        if (moment.player && moment.player != last) {
            if (!last || (*moment.player - *last).manhattanLength() > longestStep)
                trail.lives.emplace_back();
            trail.lives.last().append(*moment.player);
        }
        if (moment.player && moment.isDeath)
            trail.deaths.append(*moment.player);
        last = moment.isDeath ? std::nullopt : moment.player;
    }
    return trail;
}

} // namespace tw
