#include "core/games/platformer/solver/guard.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/sim/weapons.h"
#include "core/games/platformer/solver/phantoms.h"

#include <deque>

namespace tw::platformer {

namespace {

/// Whether the line of a stroke, from its hilt, meets the box. The swords of real games are much thinner than our
/// Blade.
bool cuts(Point hilt, QPointF blade, const Box &monster)
{
    return std::ranges::any_of(std::array{0.9, 0.7, 0.5}, [&](qreal share) {
        return monster.overlaps(Box() + hilt + Point::fromPixels(blade * share));
    });
}

bool usesWeapon(Input input)
{
    return input.holds(Button::Attack) || input.holds(Button::Swap);
}

class Guard
{
public:
    Guard(const World &world, const Replay &run, const GameControls &controls, const Budget &budget)
        : m_world(world), m_inputs(run.inputs()), m_controls(controls), m_budget(budget), m_state(world.initialState())
    {
    }

    /// Nothing if the budget runs out.
    std::optional<Replay> addStrokes()
    {
        rehearse();
        Replay run;
        for (Input input : std::as_const(m_inputs)) {
            if (m_budget.isSpent())
                return std::nullopt;
            const Tick tick = m_state.tick + 1;
            gatherPhantoms();
            while (!m_phantoms.empty() && m_phantoms.front().meeting < tick)
                m_phantoms.pop_front();
            const std::optional<int> aim = mayStrike() ? bestAim(tick) : std::nullopt;
            if (aim)
                input = {input.buttons | Button::Attack, *aim};
            step(m_world, m_state, input);
            const bool strikes = input.holds(Button::Attack) && m_state.player.weapon == Weapon::Sword;
            if (strikes)
                strike(tick, input.aimDegrees);
            m_sweptTicks = strikes && !mayFlipSwitch(tick, input.aimDegrees) ? m_sweptTicks + 1 : 0;
            run.append(input);
        }
        return run;
    }

private:
    void rehearse()
    {
        State state = m_state;
        m_bodies.push_back(m_world.bodyOf(state));
        Input last;
        for (Input &input : m_inputs) {
            if (m_budget.isSpent())
                return;
            // An attack that is only held does nothing, and would be in the way.
            if (std::exchange(last, input).holds(Button::Attack))
                input = {input.buttons & ~Buttons(Button::Attack)};
            step(m_world, state, input);
            m_bodies.push_back(m_world.bodyOf(state));
        }
    }

    void gatherPhantoms()
    {
        constexpr Tick batch = 32;
        for (; m_gathered <= m_state.tick + Phantom::notice && m_gathered < m_inputs.size(); m_gathered += batch)
            std::ranges::copy(phantomsAfter(m_world, m_gathered, batch, m_bodies, m_budget),
                              std::back_inserter(m_phantoms));
    }

    /// A stroke must not hold up one of the run's own, nor the drawing of its bow.
    bool mayStrike() const
    {
        const Player &player = m_state.player;
        const bool isFree = m_sweptTicks > 0 ? m_sweptTicks < m_controls.swordSweep : !usesWeapon(player.held);
        if (m_phantoms.empty() || m_state.tick == 0 || player.weapon != Weapon::Sword || !isFree)
            return false;
        const auto comesWithin = [&](Tick ticks, Button button) {
            return std::ranges::any_of(m_inputs.mid(m_state.tick, ticks + 1),
                                       [&](Input input) { return input.holds(button); });
        };
        const Tick rest = m_world.physics().restsAfterMiss ? m_world.physics().swordRest : 0;
        return !comesWithin(std::max(rest, 1), Button::Attack) && !comesWithin(m_controls.bowHold + 2, Button::Swap);
    }

    /// The user's sword is not quite ours, and stays out for as long as its button is held.
    bool mayFlipSwitch(Tick tick, int aimDegrees) const
    {
        constexpr Length doubt = px(12);
        bool mayFlip = false;
        for (Tick later = tick; later < std::min(tick + m_controls.swordHold, sizeOf(m_bodies)); ++later) {
            const Blade blade(m_world.physics(), m_bodies[size_t(later)].centre(), aimDegrees);
            m_world.forEachPiece(blade.bounds().grown(doubt), PlatformTicks::at(later),
                                 [&](const Piece &piece) { mayFlip |= piece.tile->traits.takesHits; });
        }
        return mayFlip;
    }

    template <class Visitor>
    void forEachCut(Tick tick, int aimDegrees, Visitor visit)
    {
        const Point hilt = hiltOf(m_world.physics(), m_bodies[size_t(tick)].centre(), aimDegrees);
        const QPointF blade = unitVector(aimDegrees) * (qreal(m_world.physics().sword) / px(1));
        for (Phantom &phantom : m_phantoms) {
            if (phantom.meeting > tick + Phantom::notice)
                break;
            if (phantom.health > 0 && cuts(hilt, blade, phantom.placeAt(tick)))
                visit(phantom);
        }
    }

    /// Those that are about to meet the player count for most, since there will be no other stroke for them.
    std::optional<int> bestAim(Tick tick)
    {
        constexpr int turn = 10;
        qreal most = 0.001;
        std::optional<int> best;
        for (int aim = 0; aim < 360; aim += turn) {
            qreal worth = 0;
            forEachCut(tick, aim, [&](const Phantom &phantom) {
                worth += phantom.chance / phantom.health / (1 + (phantom.meeting - tick) / 2.0);
            });
            if (worth > most && !mayFlipSwitch(tick, aim)) {
                most = worth;
                best = aim;
            }
        }
        return best;
    }

    void strike(Tick tick, int aimDegrees)
    {
        forEachCut(tick, aimDegrees, [](Phantom &phantom) { --phantom.health; });
    }

    const World &m_world;
    QList<Input> m_inputs;
    const GameControls &m_controls;
    const Budget &m_budget;
    State m_state;
    std::vector<Box> m_bodies; ///< the player's, by tick
    std::deque<Phantom> m_phantoms;
    Tick m_gathered = 0;   ///< the phantoms are known up to here
    Tick m_sweptTicks = 0; ///< of the stroke under way, if that may be turned elsewhere
};

} // namespace

PlayedRun guarded(const World &world, PlayedRun run, const GameControls &controls, const Budget &budget)
{
    if (!world.hasWeapons() || world.monsters().all().empty())
        return run;
    const std::optional<Replay> armed = Guard(world, run.inputs, controls, budget).addStrokes();
    std::optional<PlayedRun> played = armed ? playToWin(world, *armed) : std::nullopt;
    return played ? std::move(*played) : std::move(run);
}

} // namespace tw::platformer
