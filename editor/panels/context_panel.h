#pragma once

#include "editor/tools/editor_context.h"

#include <QPointer>
#include <QWidget>

namespace tw {

/// A panel that shows whichever context is current.
class ContextPanel : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setContext(EditorContext &context);

protected:
    /// Null until the first setContext(), and while the window is being destroyed.
    EditorContext *context() const { return m_context; }
    /// Makes `content` fill the panel, with `footer` below it if given.
    void setContent(QWidget *content, QWidget *footer = nullptr);

    /// Connects to the context and shows it. Connections made to `scope` end with the next context.
    virtual void attach(EditorContext &context, QObject *scope) = 0;

private:
    QPointer<EditorContext> m_context;
    std::unique_ptr<QObject> m_scope;
};

} // namespace tw
