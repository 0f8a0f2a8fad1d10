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
    if (event->type() != QEvent::Wheel)
        return false;
    const bool isField = qobject_cast<QAbstractSpinBox *>(watched) || qobject_cast<QComboBox *>(watched);
    if (!isField || static_cast<QWidget *>(watched)->window() != parent())
        return false;
    event->ignore();
    return true;
}

} // namespace tw
