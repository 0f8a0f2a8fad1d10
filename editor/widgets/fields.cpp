#include "editor/widgets/fields.h"

#include <QLineEdit>

namespace tw {

QLineEdit *lineEditOf(QObject *field)
{
    auto *line = qobject_cast<QLineEdit *>(field);
    return line || !field ? line : field->findChild<QLineEdit *>(QString(), Qt::FindDirectChildrenOnly);
}

void endTyping(const QWidget &window)
{
    if (QLineEdit *field = lineEditOf(window.focusWidget()))
        emit field->editingFinished();
}

} // namespace tw
