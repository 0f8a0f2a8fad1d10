#include "editor/panels/context_panel.h"

#include <QVBoxLayout>

namespace tw {

void ContextPanel::setContext(EditorContext &context)
{
    m_context = &context;
    m_scope = std::make_unique<QObject>();
    attach(context, m_scope.get());
}

void ContextPanel::setContent(QWidget *content, QWidget *footer)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(content, 1);
    if (footer)
        layout->addWidget(footer);
}

} // namespace tw
