#include "core/games/platformer/sim/arcade_engine.h"

namespace tw::platformer {

/// Arcade has no one-way tiles. Games make them walls while the player is above, or within a step of that.
bool ArcadeEngine::blocks(const Obstacle &obstacle, Point moved) const
{
    if (obstacle.solidity == Solidity::None || !obstacle.contact->overlaps(m_start + moved, obstacle.box))
        return false;
    if (obstacle.solidity == Solidity::Always)
        return true;
    const Box before = obstacle.box + Point{0, -obstacle.velocity.y};
    return !m_isRising
        && obstacle.contact->gap(m_start + Point{moved.x, 0}, before, Heading::Down) >= -std::abs(moved.x);
}

bool ArcadeEngine::isFree(Point moved) const
{
    return std::ranges::none_of(m_obstacles, [&](const Obstacle &obstacle) { return blocks(obstacle, moved); });
}

bool ArcadeEngine::shoveOut()
{
    constexpr std::array<Point, 8> directions{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    if (isFree(m_moved))
        return true;
    for (Length distance = m_pixel; distance <= longestShove * m_pixel; distance *= 2) {
        for (const Point direction : directions) {
            if (const Point place = m_moved + Point{direction.x * distance, direction.y * distance}; isFree(place)) {
                m_moved = place;
                return true;
            }
        }
    }
    return false;
}

ArcadeEngine::Outcome ArcadeEngine::move(Point velocity)
{
    const Length heightBefore = m_moved.y;
    m_isRising = velocity.y > 0;
    const Outcome outcome = moveVertically(velocity.y);
    if (velocity.x != 0)
        moveSideways(velocity.x, heightBefore);
    return outcome;
}

ArcadeEngine::Outcome ArcadeEngine::moveVertically(Length rise)
{
    const Length before = std::exchange(m_moved.y, m_moved.y + rise);
    const Point tried = m_moved;
    Outcome outcome;
    for (const Obstacle &obstacle : m_obstacles) {
        if (!blocks(obstacle, tried))
            continue;
        outcome.isStopped = true;
        outcome.sinking = std::min(outcome.sinking, obstacle.velocity.y);
        if (rise < 0) {
            const Length depth = -obstacle.contact->gap(m_start + tried, obstacle.box, Heading::Down);
            m_moved.y = std::max(m_moved.y, tried.y + depth);
            outcome.drift += obstacle.velocity.x;
        }
    }
    while (outcome.isStopped && m_moved.y > before && rise > 0 && !isFree(m_moved))
        m_moved.y = std::max(m_moved.y - m_pixel, before);
    return outcome;
}

/// Bisects for the longest stride in whole pixels. Each one that is blocked is tried again higher up: by its own
/// length, from where the tick began. If that fails too, the strides after it are tried at that height.
void ArcadeEngine::moveSideways(Length distance, Length heightBefore)
{
    const auto after = [&](Length stride) { return m_moved.x + (distance > 0 ? stride : -stride); };
    Length height = m_moved.y;
    Length known = 0;
    Length longest = std::abs(distance);
    for (Length stride = longest; known < longest;) {
        if (isFree({after(stride), height})) {
            known = stride;
            const Length sum = known + longest;
            stride = sum / (2 * m_pixel) * m_pixel + sum % (2 * m_pixel);
            continue;
        }
        height = heightBefore + stride;
        if (isFree({after(stride), height})) {
            m_moved.x = after(stride);
            m_moved.y += stepUp(m_moved, stride);
            return;
        }
        longest = stride - m_pixel;
        stride = (known + longest) / (2 * m_pixel) * m_pixel;
    }
    m_moved.x = after(known);
}

/// Comes down from `most` a pixel at a time, for as long as there is room. A falling player may find none, and is
/// then left in the wall.
Length ArcadeEngine::stepUp(Point blocked, Length most) const
{
    Length lift = most > 0 ? most : m_pixel;
    while (lift > m_pixel && isFree(blocked + Point{0, lift - m_pixel}))
        lift -= m_pixel;
    return lift;
}

} // namespace tw::platformer
