#pragma once

#include "core/game/game.h"
#include "core/game/interfaces/side_files.h"

#include <QWidget>

class QLineEdit;

namespace tw {

class OptionStepper;

/// The fields of the Options page: name, sound, and whatever the game adds.
class OptionsForm final : public QWidget
{
    Q_OBJECT

public:
    OptionsForm(const QList<Option> &options, const Preferences &preferences);

    Preferences preferences() const;

private:
    QLineEdit *m_name;
    OptionStepper *m_sound;
    QList<OptionStepper *> m_options;
    OptionValues m_values;
};

} // namespace tw
