#include "core/games/platformer/solver/moves.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/aiming.h"

namespace tw::platformer {

namespace {

Buttons buttonsHeldFor(Move move, const State &state)
{
    const bool letsGo = move.style == Move::Style::Hop || move.style == Move::Style::CutJump
        || move.style == Move::Style::ClimbUp || move.style == Move::Style::ClimbDown;
    return Buttons()
        .setFlag(Button::Jump, state.player.motion.stance == Motion::Stance::Jumping && !letsGo)
        .setFlag(Button::Left, move.direction < 0)
        .setFlag(Button::Right, move.direction > 0)
        .setFlag(Button::Up, move.style == Move::Style::ClimbUp)
        .setFlag(Button::Down, move.style == Move::Style::ClimbDown);
}

} // namespace

/// One move being played.
class MoveRunner::Performance
{
public:
    Performance(const MoveRunner &runner, State &state, Move move, Replay *record)
        : m_world(runner.m_world), m_state(state), m_move(move), m_record(record)
    {
        if (runner.m_manner == Manner::Careful)
            m_ending.meter.emplace(m_world);
    }

    Ending play()
    {
        if (m_move.style == Move::Style::Strike || m_move.style == Move::Style::Shoot)
            attack();
        else
            travel();
        const auto isReachingIn = [&] {
            return m_ending.meter && m_ending.meter->margin().isReachingIn(px(Margin::greatest));
        };
        for (Tick ticks = 0; ticks < MarginMeter::followThrough && isReachingIn(); ++ticks)
            tick(withReflex({held()}));
        return m_ending;
    }

private:
    Buttons held() const { return buttonsHeldFor(m_move, m_state); }

    void advance(Input input)
    {
        if (m_ending.meter)
            m_ending.meter->step(m_state, input);
        else
            step(m_world, m_state, input);
    }

    void tick(Input input)
    {
        if (m_state.outcome != Outcome::Playing)
            return;
        advance(input);
        if (m_record)
            m_record->append(input);
    }

    /// Plays a tick, unless it would leave the player with too little floor to jump from, or lose.
    bool stepsSafely(Input input)
    {
        State before = m_state;
        Ending measured = m_ending;
        advance(input);
        const std::optional<Length> footing = footingOf(m_world, m_state, m_world.bodyOf(m_state));
        const bool hasRoom = !m_ending.meter
            || (footing >= px(Margin::greatest)
                && m_ending.meter->margin().least() >= std::min(measured.meter->margin().least(), px(Margin::roomy)));
        if (m_state.outcome == Outcome::Won || (m_state.outcome == Outcome::Playing && footing && hasRoom)) {
            if (m_record)
                m_record->append(input);
            return true;
        }
        m_state = std::move(before);
        m_ending = std::move(measured);
        return false;
    }

    void travel()
    {
        const bool watchesGround = m_move.ticks > 1 && m_move.style != Move::Style::Wait;
        const auto isDown = [&] {
            return watchesGround && m_state.player.motion.rise == 0 && isGrounded(m_world, m_state);
        };
        bool isRunning = m_move.style == Move::Style::Run && isDown();
        for (int done = 0; done < m_move.ticks && m_state.outcome == Outcome::Playing; ++done) {
            const Input input = withReflex({done == 0 && m_move.jumps() ? held() | Button::Jump : held()});
            if (isRunning && done > 0) {
                if (stepsSafely(input))
                    continue;
                m_ending.isAtLedge = true;
                return;
            }
            tick(input);
            const bool hasGround = isDown();
            if (hasGround && !isRunning)
                return;
            isRunning = hasGround;
        }
    }

    /// The attack falls on the second tick, since a button must be let go before it can be pressed.
    void attack()
    {
        const Buttons swap = m_move.style == Move::Style::Shoot ? Button::Swap : Buttons();
        tick({held()});
        tick({held() | swap | Button::Attack, m_move.aimDegrees});
        tick({held()});
        if (swap)
            tick({held() | swap});
    }

    Input withReflex(Input input) const
    {
        // Other games' swords are shorter than ours, so a careful player waits for the last safe moment.
        constexpr Length monsterStride = px(4);
        const Length alertDistance =
            m_ending.meter ? px(Margin::greatest) + m_world.physics().run + monsterStride : px(36);
        if (!m_move.isArmed || m_state.player.held.holds(Button::Attack))
            return input;
        const Box next = m_world.bodyOf(m_state) + Point{0, m_state.player.motion.rise};
        m_world.forEachMonster(m_state, next.grown(alertDistance), [&](const Piece &monster) {
            if (const std::optional<int> aim = swordAim(m_world.physics(), next.centre(), monster))
                input = {input.buttons | Button::Attack, *aim};
        });
        return input;
    }

    const World &m_world;
    State &m_state;
    Move m_move;
    Replay *m_record;
    Ending m_ending;
};

MoveRunner::Ending MoveRunner::play(State &state, Move move, Replay *record) const
{
    return Performance(*this, state, move, record).play();
}

std::optional<Move> MoveRunner::attackOn(const State &state, Cell target, qint8 direction, bool mayShoot) const
{
    Move move{Move::Style::Strike, direction};
    State striking = state;
    step(m_world, striking, {buttonsHeldFor(move, striking)});
    const Point before = m_world.bodyOf(striking).centre();
    step(m_world, striking, {buttonsHeldFor(move, striking)});
    const Point after = m_world.bodyOf(striking).centre();

    std::optional<int> aim = swordAim(m_world.physics(), after, m_world.pieceAt(target, striking));
    if (!aim && mayShoot) {
        move.style = Move::Style::Shoot;
        aim = bowAim(m_world, striking, m_world.physics().shootsBeforeMoving() ? before : after, target);
    }
    move.aimDegrees = qint16(aim.value_or(0));
    return aim ? std::optional(move) : std::nullopt;
}

} // namespace tw::platformer
