#include "core/games/platformer/sim/track.h"

namespace tw::platformer {

void Track::note(Tick tick, Point offset)
{
    const auto isNear = [&](Point seen) { return std::abs(seen.x - offset.x) + std::abs(seen.y - offset.y) < px(1); };
    if (tick < m_offsets.size() && isNear(m_offsets[tick]))
        return;
    m_offsets.resize(tick, m_offsets.last());
    m_offsets.append(offset);

    // In large steps, since a world must be made anew each time.
    if (const Box around = (Box() + offset).grown(cellSize); m_bounds.united(around) != m_bounds)
        m_bounds = m_bounds.united(around.grown(cellSize));
}

Point Track::lastMove() const
{
    constexpr qsizetype longestPause = 4;
    for (qsizetype tick = m_offsets.size() - 1; tick > std::max<qsizetype>(m_offsets.size() - 1 - longestPause, 0);
         --tick) {
        if (m_offsets[tick] != m_offsets[tick - 1])
            return m_offsets[tick] - m_offsets[tick - 1];
    }
    return {};
}

Point Track::offsetAt(Tick tick, const PingPong &patrol, Axis axis, Length speed) const
{
    if (tick < m_offsets.size())
        return m_offsets[std::max(tick, 0)];
    const Tick ahead = tick - sizeOf(m_offsets) + 1;
    const Point last = m_offsets.last();
    const Point move = lastMove();
    if (patrol.least == patrol.most) {
        const Tick ticks = std::min(ahead, cellSize / std::max({std::abs(move.x), std::abs(move.y), 1}));
        return last + Point{move.x * ticks, move.y * ticks};
    }
    // Some games set off a tick or two late.
    const bool hasJustBegun = m_offsets.size() <= 3;
    if (move.on(axis) == 0 && !hasJustBegun)
        return last;

    const Length at = last.on(axis);
    const bool goesBackwards = move.on(axis) == 0 ? patrol.startsBackwards : move.on(axis) < 0;
    const PingPong onwards{std::min(patrol.least - at, 0), std::max(patrol.most - at, 0), goesBackwards};
    return last + Point::along(axis, onwards.offsetAfter(qint64(ahead) * speed));
}

} // namespace tw::platformer
