#pragma once

#include <QObject>

class QKeyEvent;
class QWidget;

namespace tw {

/// The event's key, except where the layout leaves our keys out of reach: the top row always gives
/// digits, and a letter of another alphabet gives the one at its place on a US keyboard.
int portableKey(const QKeyEvent &event);

/// Gives the keys that no widget in `window` wanted a second chance as shortcuts, by their portableKey().
class PortableShortcuts final : public QObject
{
public:
    explicit PortableShortcuts(QWidget *window);

protected:
    bool eventFilter(QObject *window, QEvent *event) override;
};

} // namespace tw
