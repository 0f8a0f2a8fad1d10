#include "app/player/options_form.h"

#include "app/player/option_stepper.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tw {

OptionsForm::OptionsForm(const QList<Option> &options, const Preferences &preferences)
    : m_name(new QLineEdit(preferences.playerName, this)),
      m_sound(new OptionStepper({{}, Message::tr("Sound")}, int(preferences.hasSound), this)),
      m_values(preferences.options)
{
    m_name->setMaxLength(std::max(longestPlayerName, sizeOf(preferences.playerName)));
    setFocusProxy(m_name);

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto addRow = [form](const QString &text, QWidget *field) {
        auto *label = new QLabel(text);
        label->setWordWrap(true);
        label->setBuddy(field);
        label->setMinimumHeight(field->sizeHint().height());
        field->setMinimumWidth(240);
        form->addRow(label, field);
    };
    addRow(tr("Your name"), m_name);
    addRow(m_sound->accessibleName(), m_sound);
    for (const Option &option : options) {
        m_options.append(new OptionStepper(option, m_values.value(option.key, option.byDefault), this));
        addRow(option.label.toString(), m_options.last());
    }
}

Preferences OptionsForm::preferences() const
{
    Preferences chosen{m_name->text().simplified(), m_sound->value() != 0, m_values};
    for (const OptionStepper *option : m_options)
        chosen.options.insert(option->key(), option->value());
    return chosen;
}

} // namespace tw
