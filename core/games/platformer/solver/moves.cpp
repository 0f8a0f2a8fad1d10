#include "core/games/platformer/solver/moves.h"

#include "core/games/platformer/sim/weapons.h"

#include <QtMath>

namespace tw::platformer {
namespace {

constexpr Tick longestShot = 120;

int degreesOf(QPointF vector)
{
    return qRound(qRadiansToDegrees(std::atan2(vector.y(), vector.x())));
}

} // namespace

MoveRunner::Ending MoveRunner::play(State &state, Move move, Replay *record)
{
    if (move.style == Move::Style::Strike || move.style == Move::Style::Shoot) {
        attack(state, move, record);
        return Ending::Ordinary;
    }

    Buttons side = move.direction == 0 ? Buttons() : (move.direction < 0 ? Button::Left : Button::Right);
    side.setFlag(Button::Up, move.style == Move::Style::ClimbUp)
        .setFlag(Button::Down, move.style == Move::Style::ClimbDown);
    const bool watchesGround = move.ticks > 1 && move.style != Move::Style::Wait;
    bool wasGrounded = watchesGround && move.style == Move::Style::Run && isGrounded(m_world, state);
    for (int done = 0; done < move.ticks && state.outcome == Outcome::Playing; ++done) {
        const Input input =
            withReflex(state, {done == 0 && move.style == Move::Style::Jump ? side | Button::Jump : side});
        const std::optional<State> before = wasGrounded && done > 0 ? std::optional(state) : std::nullopt;
        tick(state, input, nullptr);
        const bool isDown = watchesGround && isGrounded(m_world, state);
        if (before && (!isDown || state.outcome == Outcome::Lost)) {
            state = *before;
            return Ending::AtLedge;
        }
        if (record)
            record->append(input);
        if (isDown && !wasGrounded)
            break;
        wasGrounded = isDown;
    }
    return Ending::Ordinary;
}

/// The player ends with the sword in hand again, once the arrow has landed.
void MoveRunner::attack(State &state, Move move, Replay *record)
{
    const Buttons swap = move.style == Move::Style::Shoot ? Button::Swap : Buttons();
    for (const Input input : {Input(), Input{swap | Button::Attack, move.aimDegrees}, Input(), Input{swap}})
        tick(state, input, record);
    while (!state.shots.isEmpty() && state.outcome == Outcome::Playing)
        tick(state, withReflex(state, {}), record);
}

void MoveRunner::tick(State &state, Input input, Replay *record)
{
    if (state.outcome != Outcome::Playing)
        return;
    step(m_world, state, input);
    if (state.outcome != Outcome::Lost && !state.hasMetUnknownTile) {
        const Cell cell = m_world.cellAt(m_world.bodyOf(state).centre());
        if (m_visited.at(cell) == emptyTile)
            m_visited.set(cell, U'*');
    }
    if (record)
        record->append(input);
}

Input MoveRunner::withReflex(const State &state, Input input) const
{
    constexpr Length alertDistance = px(36);
    if (!m_world.hasWeapons() || state.player.held.holds(Button::Attack))
        return input;
    const Box next = m_world.bodyOf(state) + Point{0, state.player.motion.rise};
    m_world.forEachMonster(state, next.grown(alertDistance), [&](const Piece &monster) {
        if (const std::optional<int> angle = swordAngle(next.centre(), monster.box))
            input = {input.buttons | Button::Attack, *angle};
    });
    return input;
}

std::optional<int> MoveRunner::swordAngle(Point centre, const Box &target) const
{
    const int angle = degreesOf((target.centre() - centre).toPixels());
    return swordBox(centre, angle).overlaps(target) ? std::optional(angle) : std::nullopt;
}

std::optional<Move> MoveRunner::attackOn(const State &state, Cell switchCell) const
{
    // The attack falls on the second tick of the move.
    State later = state;
    later.tick += 2;
    const Point centre = m_world.bodyOf(state).centre();
    if (const std::optional<int> angle = swordAngle(centre, m_world.boxOf(switchCell, later)))
        return Move{Move::Style::Strike, 0, 1, qint16(*angle)};

    const qreal shotSpeed = qreal(m_world.physics().arrow) / px(1);
    const qreal shotGravity = qreal(m_world.physics().arrowGravity) / px(1);
    const qreal headStart = armLength / shotSpeed;
    int lastAngle = INT_MAX;
    for (Tick flight = 1; flight <= longestShot; ++flight, ++later.tick) {
        const QPointF towards = (m_world.boxOf(switchCell, later).centre() - centre).toPixels();
        const QPointF velocity = (towards + QPointF(0, shotGravity * flight * (flight + 1) / 2)) / (flight + headStart);
        const qreal missBy = std::abs(std::hypot(velocity.x(), velocity.y()) - shotSpeed) * (flight + headStart);
        const int angle = degreesOf(velocity);
        if (missBy > 32 || std::exchange(lastAngle, angle) == angle)
            continue;
        for (const int aim : {angle, angle + 1, angle - 1}) {
            if (shotHits(state, aim, switchCell))
                return Move{Move::Style::Shoot, 0, 1, qint16(aim)};
        }
    }
    return std::nullopt;
}

bool MoveRunner::shotHits(State state, int aimDegrees, Cell switchCell) const
{
    Shot shot = launchShot(m_world.physics(), m_world.bodyOf(state).centre(), aimDegrees);
    for (state.tick += 2; !isLost(m_world, shot); ++state.tick) {
        if (const std::optional<Piece> hit = flyShot(m_world, state, shot))
            return hit->cell == switchCell && !state.hasMetUnknownTile;
    }
    return false;
}

} // namespace tw::platformer
