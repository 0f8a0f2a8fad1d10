#pragma once

#include <QDoubleSpinBox>

namespace tw {

/// Takes a comma or a point for the decimal mark in any locale. QDoubleSpinBox drops the other, so "0,8" is 8.
class DecimalSpinBox : public QDoubleSpinBox
{
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    QValidator::State validate(QString &text, int &position) const override;
};

} // namespace tw
