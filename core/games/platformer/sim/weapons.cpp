#include "core/games/platformer/sim/weapons.h"

#include <QtMath>

namespace tw::platformer {
namespace {

constexpr qreal armLength = 48;
constexpr Pixels swordHalfSize = 18;
constexpr Pixels shotHalfSize = 4;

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

Box squareAround(QPointF centre, Pixels halfSize)
{
    return Box{}.grown(halfSize) + Point{qRound(centre.x()), qRound(centre.y())};
}

void flip(const World &world, State &state, Cell switchCell, Events &events)
{
    if (state.flags.testBit(world.disabledFlagOf(switchCell)))
        return;
    const bool wasOn = state.flags.toggleBit(world.flagOf(Kind::Switch, switchCell));
    events.append(Event::Switch);
    for (const Effect &effect : world.effectsOf(switchCell)) {
        if (effect.when != (wasOn ? Turn::Off : Turn::On))
            continue;
        if (effect.verb == Verb::Disable)
            state.flags.setBit(world.disabledFlagOf(switchCell));
        else
            state.flags.setBit(world.flagOf(Kind::Gate, effect.gate), effect.verb == Verb::OpenGate);
    }
}

void strike(const World &world, State &state, const Piece &piece, Events &events)
{
    if (piece.kind == Kind::Switch) {
        flip(world, state, piece.cell, events);
    } else if (piece.kind == Kind::Slime || piece.kind == Kind::Bat) {
        state.flags.setBit(world.flagOf(piece.kind, piece.cell));
        events.append(Event::Kill);
    }
}

void swing(const World &world, State &state, int aimDegrees, Events &events)
{
    const Box blade = swordBox(state, aimDegrees);
    events.append(Event::Sword);
    world.forEachMonster(state, blade, [&](const Piece &monster) { strike(world, state, monster, events); });
    world.forEachPiece(blade, Moment::at(state.tick), [&](const Piece &piece) { strike(world, state, piece, events); });
}

} // namespace

void useWeapons(const World &world, State &state, Input input, Events &events)
{
    const auto isPressed = [&](Button button) { return input.holds(button) && !state.held.holds(button); };
    if (isPressed(Button::Swap)) {
        state.weapon = state.weapon == Weapon::Sword ? Weapon::Bow : Weapon::Sword;
        events.append(Event::Swap);
    }
    if (isPressed(Button::Attack) && state.weapon == Weapon::Sword) {
        swing(world, state, input.aimDegrees, events);
    } else if (isPressed(Button::Attack)) {
        state.shots.append(launchShot(state, input.aimDegrees));
        events.append(Event::Shoot);
    }
    if (state.shots.isEmpty())
        return;
    QList<Shot> flying;
    for (Shot shot : std::as_const(state.shots)) {
        if (const std::optional<Piece> hit = flyShot(world, state, shot))
            strike(world, state, *hit, events);
        else if (!isLost(shot))
            flying.append(shot);
    }
    state.shots = flying;
}

QPointF muzzle(const State &state, int aimDegrees)
{
    const Point centre = state.body().centre();
    return QPointF(centre.x, centre.y) + unitVector(aimDegrees) * armLength;
}

Box swordBox(const State &state, int aimDegrees)
{
    return squareAround(muzzle(state, aimDegrees), swordHalfSize);
}

Shot launchShot(const State &state, int aimDegrees)
{
    return {muzzle(state, aimDegrees), unitVector(aimDegrees) * shotSpeed};
}

std::optional<Piece> flyShot(const World &world, State &state, Shot &shot)
{
    shot.velocity.ry() -= shotGravity;
    // In short hops, so that a fast arrow cannot pass through a thin thing.
    constexpr qreal longestHop = 28;
    const int hops = std::max(qCeil(std::abs(shot.velocity.y()) / longestHop), 1);
    std::optional<Piece> hit;
    for (int hop = 0; hop < hops && !hit; ++hop) {
        shot.position += shot.velocity / hops;
        const Box head = squareAround(shot.position, shotHalfSize);
        world.forEachPiece(head, Moment::at(state.tick), [&](const Piece &piece) {
            state.hasMetUnknownTile |= piece.kind == Kind::Unknown;
            if (piece.kind == Kind::Switch || (!hit && (piece.kind == Kind::Lava || world.isSolid(state, piece))))
                hit = piece;
        });
        world.forEachMonster(state, head, [&](const Piece &monster) { hit = monster; });
    }
    return hit;
}

} // namespace tw::platformer
