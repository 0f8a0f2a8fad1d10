#pragma once

#include "core/game/game.h"

#include <QFrame>

class QLabel;

namespace tw {

/// An option's value between two arrows. Left and Right change it, and Up and Down are left to the page.
class OptionStepper final : public QFrame
{
    Q_OBJECT

public:
    OptionStepper(Option option, int value, QWidget *parent = nullptr);

    const QString &key() const { return m_option.key; }
    int value() const { return m_value; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *arrowButton(const QString &text, int by);
    void step(int by);

    Option m_option;
    int m_value;
    QLabel *m_swatch;
    QLabel *m_text;
};

} // namespace tw
