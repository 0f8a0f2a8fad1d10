#include "editor/settings/parameter_form.h"

#include "editor/widgets/decimal_spin_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tw {

namespace {

/// A word that stands for no number is one step below the range.
void showNumber(QDoubleSpinBox &spinner, const Parameter &parameter, int number)
{
    const double steps = parameter.stepsPerUnit();
    const bool hasWord = !parameter.choices.isEmpty();
    spinner.setSingleStep(steps > 1 && parameter.byDefault <= steps && !hasWord ? 0.1 : 1);
    spinner.setRange(parameter.least / steps - int(hasWord), parameter.most / steps);
    spinner.setValue(hasWord && number < parameter.least ? spinner.minimum() : number / steps);
}

void showValue(QWidget &field, const Parameter &parameter, const ParameterValue &value)
{
    const QSignalBlocker blocker(field);
    if (auto *box = qobject_cast<QComboBox *>(&field))
        box->setCurrentIndex(box->findData(value.number));
    else if (auto *spinner = qobject_cast<QDoubleSpinBox *>(&field))
        showNumber(*spinner, parameter, value.number);
    else
        static_cast<QLineEdit &>(field).setText(value.text);
}

} // namespace

ParameterForm::ParameterForm(QWidget *parent) : QWidget(parent), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
}

void ParameterForm::display(const QList<const Parameter *> &parameters, const ParameterValues &values,
                            const Settings &project)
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
        showValue(*m_form->itemAt(row, QFormLayout::FieldRole)->widget(), parameter.inCellsOf(project.cellSide),
                  isInherited ? project.values.value(*parameter.inherits, project.cellSide)
                              : values.value(parameter, project.cellSide));
    }
}

QWidget *ParameterForm::fieldFor(const Parameter &parameter)
{
    if (parameter.isText()) {
        auto *line = new QLineEdit;
        connect(line, &QLineEdit::editingFinished, this, [this, &parameter, line] {
            if (line->isModified())
                emit edited(parameter, {0, line->text()});
        });
        return line;
    }
    if (!parameter.choices.isEmpty() && parameter.kind != Parameter::Kind::Decimal) {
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

    const double steps = parameter.stepsPerUnit();
    auto *spinner = new DecimalSpinBox;
    spinner->setDecimals(steps > 1 ? parameter.decimals : 0);
    spinner->setSpecialValueText(parameter.choices.value(0).label.toString());
    spinner->setKeyboardTracking(false);
    spinner->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit.toString());
    connect(spinner, &QDoubleSpinBox::valueChanged, this, [this, &parameter, steps](double value) {
        const bool isWord = !parameter.choices.isEmpty() && value * steps < parameter.least;
        emit edited(parameter, {isWord ? parameter.choices.first().number : qRound(value * steps)});
    });
    return spinner;
}

} // namespace tw
