#include "core/games/platformer/solver/aiming.h"

#include "core/games/platformer/sim/weapons.h"

#include <QtMath>

namespace tw::platformer {

namespace {

constexpr Tick longestFlight = 10 * ticksPerSecond;

/// Whether the arrow would pass through the box, if nothing were in its way.
bool mayPassThrough(const Shot &shot, qreal gravity, const Box &box)
{
    const QPointF low = Point{box.left, box.bottom}.toPixels() - shot.position;
    const QPointF high = Point{box.right, box.top}.toPixels() - shot.position;
    qreal first = 0;
    qreal last = longestFlight;
    if (const qreal speed = shot.velocity.x(); speed != 0) {
        first = std::max(first, std::min(low.x() / speed, high.x() / speed));
        last = std::min(last, std::max(low.x() / speed, high.x() / speed));
    } else if (low.x() > 0 || high.x() < 0) {
        return false;
    }
    if (first > last)
        return false;

    const auto heightAt = [&](qreal ticks) { return ticks * (shot.velocity.y() - gravity * (ticks + 1) / 2); };
    const qreal apex = gravity > 0 ? std::clamp(shot.velocity.y() / gravity - 0.5, first, last) : first;
    const auto [lowest, highest] = std::minmax({heightAt(first), heightAt(apex), heightAt(last)});
    return lowest <= high.y() && highest >= low.y();
}

bool hits(const World &world, State state, Shot shot, Cell target)
{
    for (const Tick end = state.tick + longestFlight; state.tick < end && !isLost(world, shot); ++state.tick) {
        if (const std::optional<Piece> hit = flyShot(world, state, shot))
            return hit->cell == target && !state.hasMetUnknownTile;
    }
    return false;
}

} // namespace

bool isWithinSwordsReach(const Physics &physics, Point centre, const Box &box)
{
    return box.grown(physics.hand + physics.sword).overlaps(Box{0, 0, 1, 1} + centre + Point{0, physics.swordHeight});
}

std::optional<int> swordAim(const Physics &physics, Point centre, const Piece &piece)
{
    const Box &target = piece.box;
    if (!isWithinSwordsReach(physics, centre, target))
        return std::nullopt;
    const Point hilt = hiltOf(physics, centre, target.centre().x < centre.x ? 180 : 0);
    const Point nearest{std::clamp(hilt.x, target.left, target.right), std::clamp(hilt.y, target.bottom, target.top)};
    for (const Point towards : {target.centre() - hilt, nearest - hilt}) {
        if (const int aim = qRound(qRadiansToDegrees(std::atan2(towards.y, towards.x)));
            Blade(physics, centre, aim).cuts(piece))
            return aim;
    }
    return std::nullopt;
}

std::optional<int> bowAim(const World &world, const State &state, Point centre, Cell target)
{
    const bool roams = world.terrain().at(target).traits.isLive;
    const Box heads = (roams ? world.boxOf(target, state) : world.rangeOf(target)).grown(px(shotHalfSize + 1));
    const qreal gravity = qreal(world.physics().arrowGravity) / px(1);
    const auto isHit = [&](int aim) {
        const Shot shot = launchShot(world.physics(), centre, aim);
        return mayPassThrough(shot, gravity, heads) && hits(world, state, shot, target);
    };
    const auto lastHitFrom = [&](int aim, int turn) {
        constexpr int widest = 12;
        for (int turned = 0; turned < widest && isHit(aim + turn); ++turned)
            aim += turn;
        return aim;
    };
    for (int slope = 0; slope <= 90; ++slope) {
        for (const int aim : {slope, 180 - slope, -slope, 180 + slope}) {
            if (isHit(aim))
                return std::midpoint(lastHitFrom(aim, -1), lastHitFrom(aim, 1));
        }
    }
    return std::nullopt;
}

} // namespace tw::platformer
