#pragma once

#include "editor/desk.h"

#include <QPointer>
#include <QWidget>

namespace tw {

/// A panel that shows whichever desk is current.
class DeskPanel : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setDesk(Desk &desk);

protected:
    /// Null until the first setDesk(), and while the window is being destroyed.
    Desk *desk() const { return m_desk; }
    /// Makes `content` fill the panel, with `footer` below it if given.
    void setContent(QWidget *content, QWidget *footer = nullptr);

    /// Connects to the desk and shows it. Connections made to `scope` end with the next desk.
    virtual void attach(Desk &desk, QObject *scope) = 0;

private:
    QPointer<Desk> m_desk;
    std::unique_ptr<QObject> m_scope;
};

} // namespace tw
