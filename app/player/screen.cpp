#include "app/player/screen.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace tw {

Screen::Screen(const QString &title)
{
    auto *column = new QWidget(this);
    column->setFixedWidth(460);
    m_column = new QVBoxLayout(column);
    m_column->setSpacing(10);
    auto *centring = new QHBoxLayout(this);
    centring->addWidget(column);
    m_column->addStretch();
    m_column->addStretch();
    addText(title)->setObjectName("title");
}

QLabel *Screen::addText(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    addWidget(label);
    return label;
}

QPushButton *Screen::addButton(const QString &label, const std::function<void()> &perform)
{
    auto *button = new QPushButton(label);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, perform);
    addWidget(button);
    m_firstButton = m_firstButton ? m_firstButton : button;
    return button;
}

void Screen::addWidget(QWidget *widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
    if (!focusProxy() && (widget->focusProxy() || widget->focusPolicy() != Qt::NoFocus))
        setFocusProxy(widget);
}

void Screen::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit escaped();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_firstButton)
        m_firstButton->click();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else
        event->ignore();
}

} // namespace tw
