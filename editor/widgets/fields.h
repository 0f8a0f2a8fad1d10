#pragma once

class QLineEdit;
class QObject;
class QWidget;

namespace tw {

/// The field itself, or the one inside a spin box or a combo box. Null if it is null or takes no typing.
QLineEdit *lineEditOf(QObject *field);

/// Makes the field of this window that is being typed in hand over its value. It keeps the focus.
void endTyping(const QWidget &window);

} // namespace tw
