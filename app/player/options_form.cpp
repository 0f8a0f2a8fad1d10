#include "app/player/options_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tw {

OptionsForm::OptionsForm(const QList<Option> &options, const Preferences &preferences)
    : m_name(new QLineEdit(preferences.playerName, this)), m_sound(new QCheckBox(tr("Sound"), this)),
      m_values(preferences.options)
{
    constexpr int longestName = 20;
    m_name->setMaxLength(std::max(longestName, sizeOf(preferences.playerName)));
    m_sound->setChecked(preferences.hasSound);
    setFocusProxy(m_name);
    auto *form = new QFormLayout(this);
    form->addRow(tr("Your name"), m_name);
    form->addRow(m_sound);
    for (const Option &option : options) {
        if (option.kind == Option::Kind::Toggle)
            form->addRow(editorFor(option));
        else
            form->addRow(option.label.toString(), editorFor(option));
    }
}

Preferences OptionsForm::preferences() const
{
    return {m_name->text().simplified(), m_sound->isChecked(), m_values};
}

QWidget *OptionsForm::editorFor(const Option &option)
{
    const int value = m_values.value(option.key, option.byDefault);
    const auto set = [this, key = option.key](int chosen) { m_values.insert(key, chosen); };
    if (option.kind == Option::Kind::Toggle) {
        auto *box = new QCheckBox(option.label.toString(), this);
        box->setChecked(value != 0);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (option.kind == Option::Kind::Number) {
        auto *box = new QSpinBox(this);
        box->setRange(0, option.most);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, set);
        return box;
    }
    auto *box = new QComboBox(this);
    for (const quint32 colour : option.colours) {
        QPixmap swatch(32, 32);
        swatch.fill(QColor(colour));
        box->addItem(swatch, tr("Colour %1").arg(box->count()));
    }
    box->setCurrentIndex(value);
    connect(box, &QComboBox::currentIndexChanged, this, set);
    return box;
}

} // namespace tw
