#include "editor/widgets/decimal_spin_box.h"

#include <QRegularExpression>

namespace tw {

QValidator::State DecimalSpinBox::validate(QString &text, int &position) const
{
    static const QRegularExpression mark(R"(^(-?\d*)[.,])");
    text.replace(mark, "\\1" + locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

} // namespace tw
