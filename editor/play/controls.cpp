#include "editor/play/controls.h"

#include <QHash>

namespace tw {
namespace {

/// A jump pressed this long before landing still happens.
constexpr Tick jumpMemoryTicks = 6;

Buttons buttonForKey(int key)
{
    // Z and Q are where W and A are on a French keyboard.
    static const QHash<int, Button> buttons{
        {Qt::Key_Left, Button::Left},   {Qt::Key_A, Button::Left},     {Qt::Key_Q, Button::Left},
        {Qt::Key_Right, Button::Right}, {Qt::Key_D, Button::Right},    {Qt::Key_Up, Button::Up},
        {Qt::Key_W, Button::Up},        {Qt::Key_Z, Button::Up},       {Qt::Key_Down, Button::Down},
        {Qt::Key_S, Button::Down},      {Qt::Key_Space, Button::Jump}, {Qt::Key_X, Button::Attack},
        {Qt::Key_C, Button::Swap}};
    return buttons.contains(key) ? buttons[key] : Buttons();
}

Buttons buttonsForMouse(Qt::MouseButtons mouse)
{
    return Buttons()
        .setFlag(Button::Attack, mouse.testFlag(Qt::LeftButton))
        .setFlag(Button::Swap, mouse.testFlag(Qt::RightButton));
}

} // namespace

bool Controls::pressKey(int key)
{
    const Buttons buttons = buttonForKey(key);
    if (!buttons)
        return false;
    m_keys.insert(key);
    m_aimsWithMouse &= buttons != Button::Attack;
    press(buttons);
    return true;
}

bool Controls::releaseKey(int key)
{
    return m_keys.remove(key);
}

void Controls::pressMouse(Qt::MouseButton button)
{
    m_mouse |= button;
    m_aimsWithMouse |= button == Qt::LeftButton;
    press(buttonsForMouse(button));
}

void Controls::releaseMouse(Qt::MouseButton button)
{
    m_mouse.setFlag(button, false);
}

void Controls::press(Buttons buttons)
{
    m_tapped |= buttons;
    if (buttons.testAnyFlags(Button::Jump | Button::Up))
        m_jumpMemory = jumpMemoryTicks;
    if (buttons.testAnyFlags(Button::Left | Button::Right))
        m_facesLeft = buttons.testFlag(Button::Left);
}

Buttons Controls::held() const
{
    Buttons buttons = buttonsForMouse(m_mouse);
    for (const int key : m_keys)
        buttons |= buttonForKey(key);
    return buttons;
}

Input Controls::takeInFirstPerson()
{
    constexpr qreal degreesPerTick = 2.5;
    Input input{.turnDegrees = std::exchange(m_turn, 0)};
    input.buttons.setFlag(Button::Up, m_mouse.testFlag(Qt::LeftButton));
    for (const int key : std::as_const(m_keys)) {
        if (key == Qt::Key_Left || key == Qt::Key_Right)
            input.turnDegrees += key == Qt::Key_Left ? degreesPerTick : -degreesPerTick;
        else
            input.buttons |= buttonForKey(key);
    }
    return input;
}

Input Controls::take(int pointerDegrees)
{
    Input input{held() | std::exchange(m_tapped, {})};
    if (m_jumpMemory > 0) {
        --m_jumpMemory;
        input.buttons |= Button::Jump;
    }
    if (input.holds(Button::Attack) && m_aimsWithMouse) {
        input.aimDegrees = pointerDegrees;
    } else if (input.holds(Button::Attack)) {
        const bool runs = input.holds(Button::Left) || input.holds(Button::Right);
        const int elevation = (int(input.holds(Button::Up)) - int(input.holds(Button::Down))) * (runs ? 45 : 90);
        input.aimDegrees = m_facesLeft ? 180 - elevation : elevation;
    }
    return input;
}

} // namespace tw
