#include "editor/widgets/keyboard_layout.h"

#include <QAction>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>

namespace tw {

namespace {

/// The letter or digit that a US keyboard has under this key, or a space.
char usCharacterOf(const QKeyEvent &event)
{
#ifdef Q_OS_MACOS
    constexpr std::string_view keys = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM";
    const quint32 index = event.nativeVirtualKey();
#else
    // Windows and Linux number these keys as the first PC did, and X11 and Wayland add 8.
    constexpr std::string_view keys = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#ifdef Q_OS_WIN
    const quint32 index = event.nativeScanCode();
#else
    const quint32 index = event.nativeScanCode() - 8;
#endif
#endif
    return index < keys.size() ? keys[index] : ' ';
}

} // namespace

int portableKey(const QKeyEvent &event)
{
    const char us = usCharacterOf(event);
    const auto own = char32_t(event.key());
    if (own > QChar::LastValidCodePoint || us == ' ')
        return event.key();
    const bool isBareDigit = QChar::isDigit(char32_t(us)) && event.modifiers() == Qt::NoModifier;
    const bool isOtherAlphabet =
        QChar::script(own) != QChar::Script_Latin && QChar::script(own) != QChar::Script_Common;
    return isBareDigit || isOtherAlphabet ? us : event.key();
}

PortableShortcuts::PortableShortcuts(QWidget *window) : QObject(window)
{
    window->installEventFilter(this);
}

bool PortableShortcuts::eventFilter(QObject *window, QEvent *event)
{
    const auto *press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!press || portableKey(*press) == press->key())
        return false;

    const QKeySequence keys(QKeyCombination(press->modifiers(), Qt::Key(portableKey(*press))));
    for (QAction *action : window->findChildren<QAction *>()) {
        if (action->isEnabled() && action->shortcuts().contains(keys)) {
            action->trigger();
            return true;
        }
    }
    for (QShortcut *shortcut : window->findChildren<QShortcut *>()) {
        if (shortcut->isEnabled() && shortcut->key() == keys) {
            emit shortcut->activated();
            return true;
        }
    }
    return false;
}

} // namespace tw
