#include "app/player/screen.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tw {

Screen::Screen(const QString &title)
{
    setAccessibleName(title);
    auto *column = new QWidget;
    column->setObjectName("panel");
    column->setMaximumWidth(500);
    m_column = new QVBoxLayout(column);
    m_column->setContentsMargins(20, 20, 20, 20);
    m_column->setSpacing(10);
    auto *centred = new QWidget;
    auto *row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(column, 100);
    row->addStretch();
    auto *centring = new QVBoxLayout(centred);
    centring->addStretch();
    centring->addLayout(row);
    centring->addStretch();

    // For a long list of levels, and for a phone.
    m_scroll = new QScrollArea(this);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(centred);
    m_scroll->installEventFilter(this);
    centred->setAutoFillBackground(false);
    m_scroll->viewport()->setAutoFillBackground(false);
    auto *filling = new QVBoxLayout(this);
    filling->setContentsMargins({});
    filling->addWidget(m_scroll);
    QLabel *heading = addLabel();
    heading->setObjectName("title");
    heading->setText(title);
}

void Screen::addText(const QString &text)
{
    if (!text.isEmpty())
        addLabel()->setText(text);
}

QLabel *Screen::addLabel()
{
    auto *label = new QLabel;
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
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, perform);
    addWidget(button);
    m_firstButton = m_firstButton ? m_firstButton : button;
    return button;
}

void Screen::addWidget(QWidget *widget)
{
    m_column->addWidget(widget);
    if (!focusProxy() && (widget->focusProxy() || widget->focusPolicy() != Qt::NoFocus))
        setFocusProxy(widget);
}

/// The scroll area would take the arrows for itself.
bool Screen::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    event->ignore();
    return true;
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
    if (focusWidget())
        m_scroll->ensureWidgetVisible(focusWidget());
}

} // namespace tw
