#pragma once

#include "core/game/probe/live_level.h"
#include "core/games/platformer/sim/state.h"

#include <span>

namespace tw::platformer {

/// Turns our inputs into the keys and clicks that do the same in the user's game. That may take a press ahead of time.
class Hands
{
public:
    explicit Hands(GameControls controls) : m_controls(std::move(controls)), m_holdsBow(m_controls.startsWithBow) {}

    /// For the first of the inputs. The others are those that are expected after it. `player` is ours, before them.
    probe::Gesture play(const Player &player, std::span<const Input> inputs);

    /// Lets go of Left and Right for a tick. A game that has stopped its player may wait for a fresh press.
    void pressAgain() { m_letsGo = true; }

    /// Whether it could stop here and be replaced by fresh hands.
    bool isAtRest() const { return m_attackTicks == 0 && m_holdsBow == m_controls.startsWithBow; }
    bool isAttacking() const { return m_attackTicks > 0; }

    /// For how many ticks a shot must be known in advance.
    Tick noticeOfShot() const { return m_controls.bowHold + 2; }

    /// Added to the aim of the shots from now on.
    void setAimError(int degrees) { m_aimError = degrees; }

private:
    struct Attack
    {
        Tick ticksAhead = 0;
        bool isShot = false;
        int aimDegrees = 0;
    };

    static std::optional<Attack> nextAttack(Player player, std::span<const Input> inputs);
    void addWeapons(probe::Gesture &gesture, const std::optional<Attack> &attack);

    GameControls m_controls;
    bool m_holdsBow;
    bool m_letsGo = false;
    QStringList m_held;
    Tick m_attackTicks = 0; ///< for which the button is still to be held
    Tick m_shotDueIn = -1;  ///< our own shot, for which the game's bow has already been drawn
    int m_aimDegrees = 0;
    int m_aimError = 0;
};

} // namespace tw::platformer
