#include "core/games/platformer/sim/weapons.h"

#include "core/games/platformer/sim/behaviours.h"

#include <QtMath>

namespace tw::platformer {
namespace {

/// From the player's centre to the hand, which is on the side of the aim.
Point handOffset(const Physics &physics, int aimDegrees)
{
    return {unitVector(aimDegrees).x() < 0 ? -physics.hand : physics.hand, 0};
}

Box squareAround(QPointF centre, int halfSize)
{
    return Box{}.grown(px(halfSize)) + Point::fromPixels(centre);
}

/// Returns whether it has met a monster, or a tile that takes hits.
bool swing(TickContext &context, const Blade &blade)
{
    bool hasHit = false;
    const auto strike = [&](const Piece &piece) {
        if (!blade.cuts(piece))
            return;
        hasHit |= piece.tile->traits.isMonster || piece.tile->traits.takesHits;
        piece.tile->behaviour->hit(context, piece);
    };
    context.events.append(events::sword);
    context.world.forEachMonster(context.state, blade.bounds(), strike);
    context.world.forEachPiece(blade.bounds(), PlatformTicks::at(context.state.tick), strike);
    return hasHit;
}

} // namespace

/// Rounded, so that the last digit of a platform's sine cannot make a replay differ.
QPointF unitVector(int degrees)
{
    static const std::array<QPointF, 360> table = [] {
        constexpr qreal resolution = 1 << 16;
        std::array<QPointF, 360> vectors;
        for (size_t angle = 0; angle < vectors.size(); ++angle) {
            const qreal radians = qDegreesToRadians(qreal(angle));
            vectors[angle] =
                QPointF(std::round(std::cos(radians) * resolution), std::round(std::sin(radians) * resolution))
                / resolution;
        }
        return vectors;
    }();
    return table[size_t((degrees % 360 + 360) % 360)];
}

void useWeapons(TickContext &context, Input input)
{
    const Physics &physics = context.world.physics();
    State &state = context.state;
    Player &player = state.player;
    const auto isPressed = [&](Button button) { return input.holds(button) && !player.held.holds(button); };
    if (isPressed(Button::Swap)) {
        player.weapon = player.weapon == Weapon::Sword ? Weapon::Bow : Weapon::Sword;
        context.events.append(events::swap);
    }
    const Point centre = context.world.bodyOf(state).centre();
    if (player.restTicks > 0)
        --player.restTicks;
    if (isPressed(Button::Attack) && player.weapon == Weapon::Sword && player.restTicks == 0) {
        const bool hasHit = swing(context, Blade(physics, centre, input.aimDegrees));
        if (hasHit || physics.restsAfterMiss)
            player.restTicks = quint8(physics.swordRest);
    } else if (isPressed(Button::Attack) && player.weapon == Weapon::Bow) {
        const Point archer = physics.shootsBeforeMoving() ? context.bodyBefore.centre() : centre;
        state.shots.append(launchShot(physics, archer, input.aimDegrees));
        context.events.append(events::shoot);
    }
    if (state.shots.isEmpty())
        return;

    QList<Shot> flying;
    for (Shot shot : std::as_const(state.shots)) {
        if (const std::optional<Piece> hit = flyShot(context.world, state, shot))
            hit->tile->behaviour->hit(context, *hit);
        else if (!isLost(context.world, shot))
            flying.append(shot);
    }
    state.shots = flying;
}

QPointF muzzle(const Physics &physics, Point centre, int aimDegrees)
{
    const QPointF start = physics.arrowStart.toPixels();
    const Point hand = centre + handOffset(physics, aimDegrees);
    return hand.toPixels() + unitVector(aimDegrees) * start.x() + QPointF(0, start.y());
}

Point hiltOf(const Physics &physics, Point centre, int aimDegrees)
{
    return centre + handOffset(physics, aimDegrees) + Point{0, physics.swordHeight};
}

Blade::Blade(const Physics &physics, Point centre, int aimDegrees)
{
    const QPointF hilt = hiltOf(physics, centre, aimDegrees).toPixels();
    for (qreal distance = qreal(physics.sword) / px(1) - swordHalfSize;;
         distance = std::max(distance - 2 * swordHalfSize, armLength)) {
        m_squares.append(squareAround(hilt + unitVector(aimDegrees) * distance, swordHalfSize));
        if (distance <= armLength)
            break;
    }
    m_bounds = m_squares.first().united(m_squares.last());
}

bool Blade::cuts(const Piece &piece) const
{
    return std::ranges::any_of(m_squares,
                               [&](const Box &square) { return piece.tile->withSword->overlaps(square, piece.box); });
}

Shot launchShot(const Physics &physics, Point centre, int aimDegrees)
{
    return {muzzle(physics, centre, aimDegrees), unitVector(aimDegrees) * (qreal(physics.arrow) / px(1))};
}

std::optional<Piece> flyShot(const World &world, State &state, Shot &shot)
{
    std::optional<Piece> hit;
    flyShot(world.physics(), shot, [&](QPointF position) {
        const Box head = squareAround(position, shotHalfSize);
        const auto meets = [&](const Piece &piece) { return piece.tile->withArrow->overlaps(head, piece.box); };
        world.forEachPiece(head, PlatformTicks::at(state.tick), [&](const Piece &piece) {
            const Traits &traits = piece.tile->traits;
            state.hasMetUnknownTile |= piece.tile->is(behaviours::unknown());
            const bool stopsIt = traits.isDeadly || world.solidityOf(state, piece) == Solidity::Always;
            if ((traits.takesHits || (!hit && stopsIt)) && meets(piece))
                hit = piece;
        });
        world.forEachMonster(state, head, [&](const Piece &monster) {
            if (meets(monster))
                hit = monster;
        });
        return hit.has_value();
    });
    return hit;
}

bool isLost(const World &world, const Shot &shot)
{
    const Box map{0, 0, world.terrain().width() * cellSize, world.terrain().height() * cellSize};
    return shot.position.y() < 0
        || (world.physics().arrowGravity == 0
            && !map.grown(lostArrowDistance).overlaps(squareAround(shot.position, 1)));
}

} // namespace tw::platformer
