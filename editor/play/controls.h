#pragma once

#include "core/game/interfaces/input.h"

#include <QSet>

namespace tw {

/// Turns keys and mouse buttons into one Input for each tick.
class Controls
{
public:
    /// Each returns whether the key or button is one of the game's.
    bool pressKey(int key);
    bool releaseKey(int key);
    void pressMouse(Qt::MouseButton button);
    void releaseMouse(Qt::MouseButton button);
    void releaseAll() { *this = Controls(); }
    /// By this many degrees anticlockwise.
    void turn(qreal degrees) { m_turn += degrees; }

    /// The input for the next tick. A tap shorter than a tick still counts. `pointerDegrees` is the
    /// way to the mouse pointer, for an attack made with the mouse.
    Input take(int pointerDegrees);
    /// The same in the first person, where the arrows to the sides turn, and the left button walks on.
    Input takeInFirstPerson();
    /// The player has jumped, so a remembered press is used up.
    void forgetJump() { m_jumpMemory = 0; }

private:
    Buttons held() const;
    void press(Buttons buttons);

    QSet<int> m_keys;
    Qt::MouseButtons m_mouse;
    Buttons m_tapped;
    Tick m_jumpMemory = 0;
    qreal m_turn = 0;
    bool m_aimsWithMouse = false;
    bool m_facesLeft = false;
};

} // namespace tw
