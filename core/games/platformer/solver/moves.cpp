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
        : m_world(runner.m_world), m_leastMargin(runner.m_leastMargin),
          m_drawsSword(m_world.hasWeapons() && runner.m_temper == Temper::Fighting), m_state(state), m_move(move),
          m_record(record), m_meter(m_world)
    {
    }

    Ending play()
    {
        Ending ending = Ending::Ordinary;
        if (m_move.style == Move::Style::Strike || m_move.style == Move::Style::Shoot)
            attack();
        else
            ending = travel();
        for (Tick ticks = 0; ticks < MarginMeter::followThrough && m_meter.isReachingIn(m_leastMargin); ++ticks)
            tick(withReflex({held()}));
        return m_leastMargin > 0 && m_meter.least() < m_leastMargin ? Ending::TooTight : ending;
    }

private:
    Buttons held() const { return buttonsHeldFor(m_move, m_state); }
    void tick(Input input)
    {
        if (m_state.outcome != Outcome::Playing)
            return;
        if (m_leastMargin > 0)
            m_meter.step(m_state, input);
        else
            step(m_world, m_state, input);
        if (m_record)
            m_record->append(input);
    }

    /// Whether one more tick of this would leave the player with too little floor to jump from, or lose.
    bool isAtLedge(Input input) const
    {
        State next = m_state;
        step(m_world, next, input);
        const std::optional<Length> footing = footingOf(m_world, next, m_world.bodyOf(next));
        return next.outcome == Outcome::Lost || !footing || *footing < m_leastMargin;
    }

    Ending travel()
    {
        const bool jumps = m_move.style == Move::Style::Jump || m_move.style == Move::Style::Hop;
        const bool watchesGround = m_move.ticks > 1 && m_move.style != Move::Style::Wait;
        bool wasGrounded = watchesGround && m_move.style == Move::Style::Run && isGrounded(m_world, m_state);
        for (int done = 0; done < m_move.ticks && m_state.outcome == Outcome::Playing; ++done) {
            const Input input = withReflex({done == 0 && jumps ? held() | Button::Jump : held()});
            if (wasGrounded && done > 0 && isAtLedge(input))
                return Ending::AtLedge;
            tick(input);
            const bool isDown = watchesGround && isGrounded(m_world, m_state);
            if (isDown && !wasGrounded)
                break;
            wasGrounded = isDown;
        }
        return Ending::Ordinary;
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
        constexpr Length alertDistance = px(36);
        if (!m_drawsSword || m_state.player.held.holds(Button::Attack))
            return input;
        const Box next = m_world.bodyOf(m_state) + Point{0, m_state.player.motion.rise};
        m_world.forEachMonster(m_state, next.grown(alertDistance), [&](const Piece &monster) {
            if (const std::optional<int> aim = swordAim(m_world.physics(), next.centre(), monster))
                input = {input.buttons | Button::Attack, *aim};
        });
        return input;
    }

    const World &m_world;
    Length m_leastMargin;
    bool m_drawsSword;
    State &m_state;
    Move m_move;
    Replay *m_record;
    MarginMeter m_meter;
};

MoveRunner::Ending MoveRunner::play(State &state, Move move, Replay *record) const
{
    return Performance(*this, state, move, record).play();
}

std::optional<Move> MoveRunner::attackOn(const State &state, Cell target, qint8 direction, bool mayShoot) const
{
    Move move{Move::Style::Strike, direction};
    State striking = state;
    for (int tick = 0; tick < 2; ++tick)
        step(m_world, striking, {buttonsHeldFor(move, striking)});

    std::optional<int> aim =
        swordAim(m_world.physics(), m_world.bodyOf(striking).centre(), m_world.pieceAt(target, striking));
    if (!aim && mayShoot) {
        move.style = Move::Style::Shoot;
        aim = bowAim(m_world, striking, target);
    }
    move.aimDegrees = qint16(aim.value_or(0));
    return aim ? std::optional(move) : std::nullopt;
}

} // namespace tw::platformer
