#include "app/window/banner.h"

#include "editor/render/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tw {

Banner::Banner(QWidget *parent)
    : QFrame(parent), m_icon(new QLabel(this)), m_text(new QLabel(this)), m_buttons(new QHBoxLayout)
{
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_buttons);
    hide();
}

void Banner::setIcon(const QIcon &icon)
{
    m_icon->setPixmap(icon.pixmap(18));
}

void Banner::say(const QString &text, const QList<Choice> &choices)
{
    setIcon(iconOf(Severity::Warning));
    m_text->setText(text);
    for (QPushButton *old : findChildren<QPushButton *>()) {
        old->hide();
        old->deleteLater();
    }
    for (const auto &[label, action] : choices.isEmpty() ? QList<Choice>{{tr("Close"), [] {}}} : choices) {
        auto *button = new QPushButton(label, this);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, choose = action] {
            hide();
            choose();
        });
        m_buttons->addWidget(button);
    }
    show();
}

} // namespace tw
