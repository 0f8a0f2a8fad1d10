#include "editor/settings/parameter_form.h"

#include "editor/widgets/decimal_spin_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tw {

namespace {

double stepsPerUnit(const Parameter &parameter)
{
    return parameter.kind == Parameter::Kind::Decimal ? 100 : 1;
}

void showValue(QWidget &field, const Parameter &parameter, const ParameterValue &value)
{
    const QSignalBlocker blocker(field);
    if (auto *box = qobject_cast<QComboBox *>(&field))
        box->setCurrentIndex(box->findData(value.number));
    else if (auto *spinner = qobject_cast<QDoubleSpinBox *>(&field))
        spinner->setValue(value.number / stepsPerUnit(parameter));
    else
        static_cast<QLineEdit &>(field).setText(value.text);
}

} // namespace

ParameterForm::ParameterForm(QWidget *parent) : QWidget(parent), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
}

void ParameterForm::display(const QList<const Parameter *> &parameters, const ParameterValues &values,
                            const ParameterValues &project)
{
    if (std::exchange(m_parameters, parameters) != parameters) {
        while (m_form->rowCount() > 0)
            m_form->removeRow(0);
        for (const Parameter *parameter : parameters) {
            QWidget *field = fieldFor(*parameter);
            field->setObjectName(parameter->key);
            field->setAccessibleName(parameter->label.toString());
            m_form->addRow(parameter->label.toString(), field);
        }
    }
    for (int row = 0; row < parameters.size(); ++row) {
        const Parameter &parameter = *parameters[row];
        const bool isInherited = parameter.inherits && !values.isSet(parameter);
        showValue(*m_form->itemAt(row, QFormLayout::FieldRole)->widget(), parameter,
                  isInherited ? project.value(*parameter.inherits) : values.value(parameter));
    }
}

QWidget *ParameterForm::fieldFor(const Parameter &parameter)
{
    if (parameter.kind == Parameter::Kind::Text) {
        auto *line = new QLineEdit;
        connect(line, &QLineEdit::editingFinished, this, [this, &parameter, line] {
            if (line->isModified())
                emit edited(parameter, {0, line->text()});
        });
        return line;
    }
    if (!parameter.choices.isEmpty()) {
        auto *box = new QComboBox;
        for (int number = parameter.least; parameter.kind == Parameter::Kind::Whole && number <= parameter.most;
             ++number)
            box->addItem(QString::number(number), number);
        for (const Parameter::Choice &choice : parameter.choices) {
            if (!choice.label.isEmpty())
                box->addItem(choice.label.toString(), choice.number);
        }
        connect(box, &QComboBox::activated, this,
                [this, &parameter, box] { emit edited(parameter, {box->currentData().toInt()}); });
        return box;
    }

    const double steps = stepsPerUnit(parameter);
    auto *spinner = new DecimalSpinBox;
    spinner->setDecimals(steps > 1 ? 2 : 0);
    spinner->setRange(parameter.least / steps, parameter.most / steps);
    spinner->setSingleStep(steps > 1 && parameter.byDefault <= steps ? 0.1 : 1);
    spinner->setKeyboardTracking(false);
    spinner->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit.toString());
    connect(spinner, &QDoubleSpinBox::valueChanged, this,
            [this, &parameter, steps](double value) { emit edited(parameter, {qRound(value * steps)}); });
    return spinner;
}

} // namespace tw
