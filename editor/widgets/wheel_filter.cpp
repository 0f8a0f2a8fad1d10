#include "editor/widgets/wheel_filter.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>

namespace tw {

FieldWheelFilter::FieldWheelFilter(QWidget *window) : QObject(window)
{
    qApp->installEventFilter(this);
}

bool FieldWheelFilter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Wheel && event->type() != QEvent::Show)
        return false;
    const bool isField = qobject_cast<QAbstractSpinBox *>(watched) || qobject_cast<QComboBox *>(watched);
    auto *field = qobject_cast<QWidget *>(watched);
    if (!isField || field->window() != parent())
        return false;
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    // Qt moves the focus before any filter sees the wheel.
    if (field->focusPolicy() == Qt::WheelFocus)
        field->setFocusPolicy(Qt::StrongFocus);
    return false;
}

} // namespace tw
