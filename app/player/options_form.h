#pragma once

#include "core/game/rules.h"
#include "core/game/side_files.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace tw {

/// The fields of the Options page: name, sound, and whatever the game adds.
class OptionsForm final : public QWidget
{
    Q_OBJECT

public:
    OptionsForm(const QList<Option> &options, const Preferences &preferences);

    Preferences preferences() const;

private:
    QWidget *editorFor(const Option &option);

    QLineEdit *m_name;
    QCheckBox *m_sound;
    OptionValues m_values;
};

} // namespace tw
