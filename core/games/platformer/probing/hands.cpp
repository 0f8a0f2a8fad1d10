#include "core/games/platformer/probing/hands.h"

namespace tw::platformer {

probe::Gesture Hands::play(const Player &player, std::span<const Input> inputs)
{
    probe::Gesture gesture;
    const auto hold = [&](const QString &control, bool isHeld) {
        if (isHeld)
            gesture.held.append(control);
    };
    const Input now = inputs.front();
    const bool runs = !std::exchange(m_letsGo, false);
    const auto soon = inputs.first(std::min(inputs.size(), size_t(m_controls.jumpDelay) + 1));
    hold(m_controls.left, runs && now.holds(Button::Left));
    hold(m_controls.right, runs && now.holds(Button::Right));
    hold(m_controls.up, now.holds(Button::Up));
    hold(m_controls.down, now.holds(Button::Down));
    hold(m_controls.jump, std::ranges::any_of(soon, [](Input input) { return input.holds(Button::Jump); }));
    addWeapons(gesture, nextAttack(player, inputs.first(std::min(inputs.size(), size_t(noticeOfShot()) + 1))));
    if (now.holds(Button::Attack) && player.held.holds(Button::Attack) && !m_holdsBow)
        m_aimDegrees = now.aimDegrees;
    gesture.aimDegrees = m_aimDegrees;
    m_held = gesture.held;
    return gesture;
}

std::optional<Hands::Attack> Hands::nextAttack(Player player, std::span<const Input> inputs)
{
    for (Tick ahead = 0; const Input input : inputs) {
        const Buttons pressed = input.buttons & ~std::exchange(player.held, input).buttons;
        if (pressed.testFlag(Button::Swap))
            player.weapon = player.weapon == Weapon::Sword ? Weapon::Bow : Weapon::Sword;
        if (pressed.testFlag(Button::Attack))
            return Attack{ahead, player.weapon == Weapon::Bow, input.aimDegrees};
        ++ahead;
    }
    return std::nullopt;
}

void Hands::addWeapons(probe::Gesture &gesture, const std::optional<Attack> &attack)
{
    const bool isNew = attack && (!attack->isShot || m_shotDueIn < 0);
    const bool wasAttacking = m_held.contains(m_controls.attack);
    m_shotDueIn = std::max(m_shotDueIn - 1, -1);

    // The button must be let go before it can be pressed again.
    if (isNew && !m_holdsBow && (attack->isShot || attack->ticksAhead <= 1))
        m_attackTicks = 0;
    const bool wantsBow = isNew && attack->isShot;
    if (m_attackTicks == 0 && !wasAttacking && !m_held.contains(m_controls.swap)) {
        if (wantsBow != m_holdsBow) {
            gesture.held.append(m_controls.swap);
            m_holdsBow = wantsBow;
        }
    }
    const bool isReady = isNew && wantsBow == m_holdsBow && !wasAttacking && !gesture.held.contains(m_controls.swap);
    if (isReady && attack->ticksAhead <= (wantsBow ? m_controls.bowHold : 0)) {
        m_attackTicks = wantsBow ? std::max(m_controls.bowHold, 1) : m_controls.swordHold;
        m_shotDueIn = wantsBow ? attack->ticksAhead : -1;
        m_aimDegrees = attack->aimDegrees + (wantsBow ? m_aimError : 0);
    }
    if (m_attackTicks > 0) {
        gesture.held.append(m_controls.attack);
        --m_attackTicks;
    }
}

} // namespace tw::platformer
