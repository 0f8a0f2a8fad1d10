#include "editor/panels/desk_panel.h"

#include <QVBoxLayout>

namespace tw {

void DeskPanel::setDesk(Desk &desk)
{
    m_desk = &desk;
    m_scope = std::make_unique<QObject>();
    attach(desk, m_scope.get());
}

void DeskPanel::setContent(QWidget *content, QWidget *footer)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(content, 1);
    if (footer)
        layout->addWidget(footer);
}

} // namespace tw
