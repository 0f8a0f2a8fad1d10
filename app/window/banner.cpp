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

void Banner::say(const Notice &notice)
{
    m_icon->setPixmap((notice.icon.isNull() ? iconOf(Severity::Warning) : notice.icon).pixmap(18));
    m_text->setText(notice.text);
    for (QPushButton *old : findChildren<QPushButton *>()) {
        old->hide();
        old->deleteLater();
    }
    QList<Notice::Choice> choices = notice.choices;
    if (choices.isEmpty())
        choices.append({tr("Close")});
    for (const Notice::Choice &choice : std::as_const(choices)) {
        auto *button = new QPushButton(choice.label, this);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, act = choice.act] {
            hide();
            if (act)
                act();
        });
        m_buttons->addWidget(button);
    }
    show();
}

} // namespace tw
