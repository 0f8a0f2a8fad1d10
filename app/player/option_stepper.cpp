#include "app/player/option_stepper.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace tw {

OptionStepper::OptionStepper(Option option, int value, QWidget *parent)
    : QFrame(parent), m_option(std::move(option)), m_value(std::clamp(value, 0, m_option.most)),
      m_swatch(new QLabel(this)), m_text(new QLabel(this))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(m_option.label.toString());
    m_swatch->setVisible(m_option.kind == Option::Kind::Colour);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->addWidget(arrowButton("◀", -1));
    layout->addStretch();
    layout->addWidget(m_swatch);
    layout->addWidget(m_text);
    layout->addStretch();
    layout->addWidget(arrowButton("▶", 1));
    step(0);
}

void OptionStepper::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left)
        step(-1);
    else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Space)
        step(1);
    else
        event->ignore();
}

QWidget *OptionStepper::arrowButton(const QString &text, int by)
{
    auto *button = new QToolButton(this);
    button->setText(text);
    button->setAutoRepeat(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, by] { step(by); });
    return button;
}

void OptionStepper::step(int by)
{
    const int count = m_option.most + 1;
    m_value = m_option.kind == Option::Kind::Number ? std::clamp(m_value + by, 0, m_option.most)
                                                    : (m_value + by + count) % count;
    switch (m_option.kind) {
    case Option::Kind::Toggle:
        m_text->setText(m_value != 0 ? tr("Yes") : tr("No"));
        break;
    case Option::Kind::Number:
        m_text->setNum(m_value);
        break;
    case Option::Kind::Colour:
        QPixmap swatch(18, 18);
        swatch.fill(QColor(m_option.colours[m_value].rgb));
        m_swatch->setPixmap(swatch);
        m_text->setText(m_option.colours[m_value].name.toString());
    }
    setAccessibleDescription(m_text->text());
}

} // namespace tw
