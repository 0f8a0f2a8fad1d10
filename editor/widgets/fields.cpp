#include "editor/widgets/fields.h"

#include <QLineEdit>

namespace tw {

QLineEdit *lineEditOf(QObject *field)
{
    auto *line = qobject_cast<QLineEdit *>(field);
    return line || !field ? line : field->findChild<QLineEdit *>(QString(), Qt::FindDirectChildrenOnly);
}

} // namespace tw
